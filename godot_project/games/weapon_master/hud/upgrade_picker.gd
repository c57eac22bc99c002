extends CanvasLayer
## Pauses the game while the player chooses from the loadout's offer.

signal closed

const Card := preload("upgrade_card.gd")

@export var loadout: CombatLoadout
@export var sound: AudioStream

var _cards: Array[Button] = []


func _ready() -> void:
	_cards.assign(%Cards.get_children())
	for card: Button in _cards:
		card.pressed.connect(_choose.bind(card.get_index()))


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready() and visible and loadout:
		_show_offer()


## The keys that run move along the cards, as the arrows do.
func _unhandled_key_input(event: InputEvent) -> void:
	var focused := _cards.find(get_viewport().gui_get_focus_owner() as Button)
	var step := (
		int(event.is_action_pressed(&"hero_right")) - int(event.is_action_pressed(&"hero_left"))
	)
	if visible and focused >= 0 and step != 0:
		get_viewport().set_input_as_handled()
		_cards[clampi(focused + step, 0, loadout.get_offer().size() - 1)].grab_focus()


## Returns whether there is anything to choose.
func open() -> bool:
	if loadout.get_offer().is_empty():
		return false
	get_tree().paused = true
	_show_offer()
	show()
	Arcade.focus(_cards[0])
	Arcade.guard(%Cards)
	return true


func _show_offer() -> void:
	var offer := loadout.get_offer()
	for card: Card in _cards:
		card.visible = card.get_index() < offer.size()
		if card.visible:
			var upgrade := offer[card.get_index()]
			card.present(upgrade, loadout.get_copies(upgrade.id))
	var gains := [roundi(loadout.growth * 100.0), loadout.health_growth]
	(%Note as Label).text = tr("Each also adds %d%% damage and %d health.") % gains


func _choose(slot: int) -> void:
	loadout.choose(slot)
	Sound.play(sound)
	if open():
		return
	hide()
	_resume.call_deferred()


## After a tick, so that the key which chose does not also jump.
func _resume() -> void:
	await get_tree().physics_frame
	if is_inside_tree():
		get_tree().paused = false
		closed.emit()
