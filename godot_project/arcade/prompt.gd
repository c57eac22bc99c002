class_name Prompt
extends Label
## Text that names the keys or buttons of the device in use.

const Slots := preload("slots.gd")

# TRANSLATORS: Each %s is the name of a key or a button.
## Each %s stands for one of [member actions].
@export_multiline var template: String
@export var actions: Array[StringName] = []
# TRANSLATORS: Shown on a touch screen.
## Said instead on a touch screen. When empty, the prompt says nothing there.
@export_multiline var touch_text: String

var _own_words := ""


func _ready() -> void:
	Slots.report_empty(self, [&"actions"])
	Settings.controls_changed.connect(_refresh)
	_refresh()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready():
		_refresh()


## Says what another prompt says, or nothing.
func repeat(other: Prompt) -> void:
	template = other.template if other else ""
	touch_text = other.touch_text if other else ""
	actions.assign(other.actions if other else [])
	_own_words = ""
	_refresh()


## Says words that are already translated, until [method repeat] is called.
func say(words: String) -> void:
	_own_words = words
	_refresh()


func _refresh() -> void:
	var device := Settings.device
	if _own_words:
		text = _own_words
	elif device == Bindings.Device.TOUCH and actions:
		text = tr(touch_text) if touch_text else ""
	else:
		text = tr(template) % actions.map(Bindings.describe.bind(device)) if template else ""
