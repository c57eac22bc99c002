extends Control
## Pauses the game while the loadout has an offer, and shows a card for each upgrade in it.

@export var loadout: CombatLoadout

@onready var _cards := %Cards.get_children()
@onready var _guard: Timer = $Guard


func _ready() -> void:
	for slot: int in _cards.size():
		(_cards[slot] as Button).pressed.connect(_choose.bind(slot))


func _exit_tree() -> void:
	get_tree().paused = false


func _show_offer() -> void:
	var offer := loadout.get_offer()
	visible = not offer.is_empty()
	get_tree().paused = visible
	for slot: int in _cards.size():
		var card: Button = _cards[slot]
		card.visible = slot < offer.size()
		if card.visible:
			_show_card(card, offer[slot])
	if visible:
		_guard.start()
		(_cards[mini(1, offer.size() - 1)] as Button).grab_focus()


func _show_card(card: Button, upgrade: CombatUpgrade) -> void:
	var held := loadout.get_copies(upgrade.id)
	var rank := " %d" % (held + 1) if held > 0 else ""
	(card.get_node("Rows/Icon") as TextureRect).texture = upgrade.icon
	(card.get_node("Rows/Title") as Label).text = upgrade.display_name + rank
	(card.get_node("Rows/Text") as Label).text = upgrade.description


# A dash and a choice share a button, so a press in the first moment is no choice.
func _choose(slot: int) -> void:
	if _guard.is_stopped():
		loadout.choose(slot)
