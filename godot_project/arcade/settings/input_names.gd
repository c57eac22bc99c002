class_name InputNames
extends RefCounted
## What is printed on a key, or what a gamepad's button or axis is called.

## The display servers that can tell a key's label. The others log an error when asked.
const LABEL_SERVERS: Array[String] = ["Windows", "macOS", "X11", "Wayland"]
## As printed on the gamepad, up to the buttons of its direction pad.
const BUTTON_LABELS: Array[String] = [
	"A", "B", "X", "Y", "Back", "Guide", "Start", "L3", "R3", "LB", "RB"
]
const TRIGGER_LABELS: Array[String] = ["LT", "LT", "RT", "RT"]

## By physical key, the label that it last reported.
static var _labels: Dictionary[Key, Key] = {}


## Translated.
static func of(event: InputEvent) -> String:
	if event is InputEventKey:
		return _of_key((event as InputEventKey).physical_keycode)
	if event is InputEventJoypadButton:
		return _listed(BUTTON_LABELS + _pad_names(), (event as InputEventJoypadButton).button_index)
	var stick := event as InputEventJoypadMotion
	return _listed(_stick_names() + TRIGGER_LABELS, stick.axis * 2 + int(stick.axis_value > 0.0))


## Where the system cannot be asked, a key's label is known once it has been pressed.
static func learn(typed: InputEventKey) -> void:
	if typed.key_label != KEY_NONE:
		_labels[typed.physical_keycode] = typed.key_label


static func _of_key(physical: Key) -> String:
	var label := _label(physical) if _is_character(physical) else physical
	if _is_character(label):
		# The engine makes capitals of all letters, but no keyboard shows this one.
		return String.chr(label).replace("ẞ", "ß")
	# The other keys have their English names printed on them.
	var names := {
		KEY_SPACE: TranslationServer.tr("Space", "key"),
		KEY_LEFT: TranslationServer.tr("Left", "key"),
		KEY_RIGHT: TranslationServer.tr("Right", "key"),
		KEY_UP: TranslationServer.tr("Up", "key"),
		KEY_DOWN: TranslationServer.tr("Down", "key"),
	}
	return names.get(label, TranslationServer.tr(OS.get_keycode_string(label), "key"))


static func _pad_names() -> Array[String]:
	return [
		TranslationServer.tr("Pad Up"),
		TranslationServer.tr("Pad Down"),
		TranslationServer.tr("Pad Left"),
		TranslationServer.tr("Pad Right")
	]


static func _stick_names() -> Array[String]:
	return [
		TranslationServer.tr("Stick Left"),
		TranslationServer.tr("Stick Right"),
		TranslationServer.tr("Stick Up"),
		TranslationServer.tr("Stick Down"),
		TranslationServer.tr("Right Stick Left"),
		TranslationServer.tr("Right Stick Right"),
		TranslationServer.tr("Right Stick Up"),
		TranslationServer.tr("Right Stick Down"),
	]


static func _label(physical: Key) -> Key:
	if DisplayServer.get_name() in LABEL_SERVERS:
		return DisplayServer.keyboard_get_label_from_physical(physical)
	return _labels.get(physical, physical)


static func _is_character(code: Key) -> bool:
	return code > KEY_SPACE and code < KEY_SPECIAL


static func _listed(names: Array[String], index: int) -> String:
	if index >= names.size():
		return "#%d" % index
	return names[index]
