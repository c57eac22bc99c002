class_name Bindings
extends RefCounted
## The player's own keys and buttons. Each is a setting such as "pause.keyboard": "key 80 0".

enum Device { KEYBOARD, GAMEPAD, TOUCH }

const BUTTON_NAMES: Array[String] = [
	"A",
	"B",
	"X",
	"Y",
	"Back",
	"Guide",
	"Start",
	"L3",
	"R3",
	"LB",
	"RB",
	"Pad Up",
	"Pad Down",
	"Pad Left",
	"Pad Right",
]
const AXIS_NAMES: Array[String] = [
	"Stick Left",
	"Stick Right",
	"Stick Up",
	"Stick Down",
	"Right Stick Left",
	"Right Stick Right",
	"Right Stick Up",
	"Right Stick Down",
	"LT",
	"LT",
	"RT",
	"RT",
]


## The actions of the games, as opposed to those of menus.
static func actions() -> Array[StringName]:
	return InputMap.get_actions().filter(
		func(action: StringName) -> bool: return not action.begins_with("ui_")
	)


static func key(action: StringName, device: Device) -> String:
	return "%s.%s" % [action, "keyboard" if device == Device.KEYBOARD else "gamepad"]


static func device_of(event: InputEvent) -> Device:
	return Device.KEYBOARD if event is InputEventKey else Device.GAMEPAD


static func events(action: StringName, device: Device) -> Array[InputEvent]:
	return InputMap.action_get_events(action).filter(
		func(event: InputEvent) -> bool: return device_of(event) == device
	)


## Puts the stored bindings in place of the project's.
static func apply(file: SettingsFile) -> void:
	InputMap.load_from_project_settings()
	for action: StringName in actions():
		for device: Device in [Device.KEYBOARD, Device.GAMEPAD]:
			var chosen := decode(file.get_value(key(action, device), ""))
			if chosen:
				for event: InputEvent in events(action, device):
					InputMap.action_erase_event(action, event)
				InputMap.action_add_event(action, chosen)


## An action that had this event in the same game takes the old one, so none is left doubled. Pause
## is in every game, so it trades with none: such a clash changes nothing.
static func rebind(action: StringName, event: InputEvent) -> void:
	var device := device_of(event)
	var old := events(action, device)
	var rivals := actions().filter(
		func(other: StringName) -> bool:
			return other != action and InputMap.action_has_event(other, decode(encode(event)))
	)
	if rivals and (action == &"pause" or &"pause" in rivals):
		return
	for other: StringName in rivals:
		if old and other.get_slice("_", 0) == action.get_slice("_", 0):
			Settings.change(key(other, device), encode(old[0]))
	Settings.change(key(action, device), encode(event))


static func reset() -> void:
	for action: StringName in actions():
		Settings.change(key(action, Device.KEYBOARD), null)
		Settings.change(key(action, Device.GAMEPAD), null)


## Empty for an event that cannot be bound.
static func encode(event: InputEvent) -> String:
	var typed := event as InputEventKey
	var stick := event as InputEventJoypadMotion
	if typed:
		var code := typed.physical_keycode if typed.physical_keycode else typed.keycode
		return "key %d %d" % [code, typed.location]
	if event is InputEventJoypadButton:
		return "button %d 0" % (event as InputEventJoypadButton).button_index
	if stick and absf(stick.axis_value) > 0.6:
		return "axis %d %d" % [stick.axis, signf(stick.axis_value)]
	return ""


static func decode(text: String) -> InputEvent:
	var first := text.get_slice(" ", 1).to_int()
	var second := text.get_slice(" ", 2).to_int()
	match text.get_slice(" ", 0):
		"key" when first > 0:
			var typed := InputEventKey.new()
			typed.physical_keycode = first as Key
			typed.location = clampi(second, 0, 2) as KeyLocation
			return typed
		"button" when first >= 0 and first < JOY_BUTTON_MAX:
			var button := InputEventJoypadButton.new()
			button.device = -1
			button.button_index = first as JoyButton
			return button
		"axis" when first >= 0 and first < JOY_AXIS_MAX:
			var stick := InputEventJoypadMotion.new()
			stick.device = -1
			stick.axis = first as JoyAxis
			stick.axis_value = signi(second)
			return stick
	return null


## The name of an action's first key or button, translated.
static func describe(action: StringName, device: Device) -> String:
	var bound := events(action, device)
	if bound.is_empty():
		return "-"
	var event := bound[0]
	if event is InputEventKey:
		var code := (event as InputEventKey).physical_keycode
		if DisplayServer.get_name() != "headless" and OS.has_feature("pc"):
			code = DisplayServer.keyboard_get_keycode_from_physical(code)
		return TranslationServer.translate(OS.get_keycode_string(code))
	var stick := event as InputEventJoypadMotion
	var names := AXIS_NAMES if stick else BUTTON_NAMES
	var index: int = stick.axis * 2 + int(stick.axis_value > 0.0) if stick else event.button_index
	return (
		String(TranslationServer.translate(names[index])) if index < names.size() else "#%d" % index
	)
