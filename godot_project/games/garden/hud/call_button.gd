extends "res://arcade/hud_button.gd"
## Offers what would end the wait: a rest, the next raid now, or fast forward.

const Rest := preload("../rest.gd")
const Slots := preload("res://arcade/slots.gd")

@export var rest: Rest
# TRANSLATORS: A button that lets time pass.
## By the offer of a rest, and for "raid" when the raider has no caption of its own.
@export var captions: Dictionary[String, String] = {}
# TRANSLATORS: A button that makes the next raid come at once.
## By a raider's id.
@export var raid_captions: Dictionary[StringName, String] = {}
## By offer.
@export var icons: Dictionary[String, Texture2D] = {}
## What shows only while he sleeps.
@export var signs_of_rest: Array[CanvasItem] = []

var _reward := 0


func _ready() -> void:
	Slots.drop_empty(self, [&"signs_of_rest"])
	Slots.report_empty(self, [&"icons"])
	super()
	pressed.connect(rest.accept)
	rest.offer_changed.connect(_refresh)
	rest.planter.season.raid_neared.connect(_refresh.unbind(2))
	rest.clock.minute_passed.connect(_on_minute_passed)


func _refresh() -> void:
	visible = not rest.offer.is_empty()
	for item: CanvasItem in signs_of_rest:
		item.visible = rest.is_resting and not rest.is_watching()
	if visible:
		icon = icons.get(rest.offer)
		text = _with_key(_words())


func _words() -> String:
	if rest.is_resting:
		return tr("Normal speed") if rest.is_watching() else tr("Wake up")
	var words := captions[rest.offer]
	if rest.offer != "raid":
		return tr(words)
	var raider := rest.planter.season.get_next_raider()
	words = tr(raid_captions.get(raider.id, words) if raider else words)
	_reward = rest.planter.season.call_reward
	return "%s +%d" % [words, _reward] if _reward > 0 else words


func _on_minute_passed() -> void:
	if rest.offer == "raid" and rest.planter.season.call_reward != _reward:
		_refresh()


func _with_key(words: String) -> String:
	if Settings.device == Bindings.Device.TOUCH:
		return words
	return tr("%s (%s)") % [words, Bindings.describe(action, Settings.device)]
