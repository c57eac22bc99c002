extends CanvasLayer
## Pauses the game at dawn: the sales, the forecast, tonight's raids and the stall.

const Card := preload("card.gd")
const Forecast := preload("../hud/forecast.gd")
const Gate := preload("../maps/gate.gd")
const Newcomer := preload("newcomer.gd")
const Slot := preload("../hud/seed_slot.gd")
const Slots := preload("res://arcade/slots.gd")
## Cards show their names while two rows hold them all.
const NAMED_COLUMNS := 4
const PLAIN_COLUMNS := 7
const FADE_SECONDS := 0.4

@export var season: PlantSeason
## Its seeds are on sale, before the wares.
@export var planter: Planter
@export var wares: Array[PlantWare] = []
@export var card_scene: PackedScene
## A line for a raid.
@export var notice_scene: PackedScene
## A panel for a raider that is new tonight.
@export var newcomer_scene: PackedScene
@export var buy_sound: AudioStream
@export var refusal_sound: AudioStream

## A finger cannot hover, so its first tap on a card only explains it.
var _tapped: Card
var _explained: Card
var _gifts: Dictionary[Resource, int] = {}


func _ready() -> void:
	Slots.drop_empty(self, [&"wares"])
	if season == null:
		return
	for item: Resource in get_goods():
		var card: Card = card_scene.instantiate()
		card.item = item
		%Cards.add_child(card)
		card.pressed.connect(_buy.bind(card))
		card.focus_entered.connect(_explain.bind(card))
		card.mouse_entered.connect(_explain.bind(card))
	season.purse_changed.connect(_show_stall)


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and visible and _explained:
		# No node may be added or freed during this notification.
		_show_all.call_deferred()
		_explain(_explained)


## [param gifts] counts the seeds that came free this dawn.
func open(gifts: Dictionary[Resource, int] = {}) -> void:
	_gifts = gifts
	get_tree().paused = true
	show()
	_tapped = null
	_show_all()
	var first: Card = _cards_on_offer().front()
	_explain(first)
	create_tween().tween_property(%Shade, "modulate:a", 1.0, FADE_SECONDS).from(0.0)
	Arcade.focus(first)
	Arcade.guard(%Stall)


func get_goods() -> Array[Resource]:
	var goods: Array[Resource] = []
	goods.append_array(planter.species)
	goods.append_array(wares)
	return goods


func _show_all() -> void:
	_lay_out_cards()
	_show_news()
	_show_stall()


func _lay_out_cards() -> void:
	for card: Card in %Cards.get_children():
		card.visible = season.is_on_offer(card.item)
	var cards := _cards_on_offer()
	var are_named := cards.size() <= NAMED_COLUMNS * 2
	(%Cards as GridContainer).columns = NAMED_COLUMNS if are_named else PLAIN_COLUMNS
	for card: Card in cards:
		card.show_name(are_named)


func _show_news() -> void:
	(%Title as Label).text = tr("Dawn of day %d") % season.day
	var sales := tr("Sold for %d. That makes %d of %d.")
	(%Sales as Label).text = sales % [season.last_sale, season.sold, season.goal]
	if season.is_endless:
		var rent := tr("Sold for %d. Tomorrow's rent is %d.")
		(%Sales as Label).text = rent % [season.last_sale, season.rent]
	if season.top_up > 0:
		(%Sales as Label).text += "\n" + tr("The robot adds %d to your purse.") % season.top_up
	(%Today as Forecast).present(season.get_forecast(0))
	(%Tomorrow as Forecast).present(season.get_forecast(1))
	if season.day == season.days:
		(%Tomorrow as Forecast).hide()
	for old: Node in %Raids.get_children():
		old.free()
	for raid: Dictionary in season.get_raids():
		if raid.is_new or raid.raider.is_boss:
			_add_newcomer(raid)
		else:
			_add_notice(raid.raider, raid.count, raid.side)
	(%Scroll as ScrollContainer).scroll_vertical = 0


func _add_newcomer(raid: Dictionary) -> void:
	var newcomer: Newcomer = newcomer_scene.instantiate()
	%Raids.add_child(newcomer)
	%Raids.move_child(newcomer, 0)
	newcomer.present(raid)


func _add_notice(raider: PlantRaider, count: int, side: String) -> void:
	var notice: Control = notice_scene.instantiate()
	%Raids.add_child(notice)
	var facts := [tr(raider.display_name), count, Gate.name_side(side)]
	(notice.get_node("%Icon") as TextureRect).texture = raider.icon
	(notice.get_node("%Title") as Label).text = tr("%s: %d from the %s") % facts
	(notice.get_node("%Answer") as TextureRect).texture = (
		raider.answer.icon if raider.answer else null
	)


func _show_stall() -> void:
	if visible:
		(%Coins as Label).text = str(season.coins)
		for card: Card in _cards_on_offer():
			card.present(season, card.item in _gifts)


func _cards_on_offer() -> Array[Node]:
	return %Cards.get_children().filter(func(card: Card) -> bool: return card.visible)


func _explain(card: Card) -> void:
	_explained = card
	var title := tr(card.item.get(&"display_name"))
	var packet := season.get_packet(card.item)
	var raider := Slot.answered_by(card.item, season)
	(%Name as Label).text = tr("%s, a packet of %d") % [title, packet] if packet > 1 else title
	if card.item in _gifts:
		var news := tr_n("%s: you got a free seed", "%s: you got free seeds", _gifts[card.item])
		(%Name as Label).text = news % title
	(%Use as Label).text = tr(card.item.get(&"description"))
	(%Remark as Label).text = (
		tr("Plant it tonight against: %s") % tr(raider.display_name) if raider else ""
	)


func _buy(card: Card) -> void:
	_explain(card)
	if Settings.device == Bindings.Device.TOUCH and _tapped != card:
		_tapped = card
		(%Remark as Label).text = tr("Tap again to buy.")
	elif season.try_buy(card.item):
		Sound.play(buy_sound, 0.05)
	else:
		var is_sold_out := season.get_price(card.item) < 0
		(%Remark as Label).text = tr("Sold out.") if is_sold_out else tr("Too few coins.")
		Sound.play(refusal_sound)


func _put_back() -> void:
	season.put_back()


func _leave() -> void:
	hide()
	_resume.call_deferred()


## After a tick, so that the key which leaves does not also dig.
func _resume() -> void:
	await get_tree().physics_frame
	if is_inside_tree():
		get_tree().paused = false
		season.leave_market()
