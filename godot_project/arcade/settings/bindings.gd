class_name Bindings
extends RefCounted
## The player's own keys and buttons. Each is a setting such as "pause.keyboard": "key 80 0", with
## commas between several.

enum Device { KEYBOARD, GAMEPAD, TOUCH }

const GameList := preload("../game_list.gd")
## How far a stick or trigger must move to count as chosen.
const FIRM_PUSH := 0.6
## The actions that are in every game.
const SHARED: Array[StringName] = [&"pause", &"hint_dismiss"]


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
	_reset_to_project()
	for device: Device in [Device.KEYBOARD, Device.GAMEPAD]:
		var stored: Dictionary[StringName, Array] = {}
		for action: StringName in actions():
			stored[action] = _decode_all(file.get_value(key(action, device), ""))
			_replace(action, device, stored[action])
		_yield_defaults(stored)


## An action that had this event in the same game loses it, and if it had no other, takes the old
## one in exchange. An event that the action already has comes first, and its others stay.
## A shared action trades with none: such a clash changes nothing, and the other action is returned.
static func rebind(action: StringName, event: InputEvent) -> StringName:
	var device := device_of(event)
	var chosen := decode(encode(event))
	var rivals := _rivals(action, chosen).filter(_has_row)
	for rival: StringName in rivals:
		if action in SHARED or rival in SHARED:
			return rival
	for rival: StringName in rivals:
		var kept := _events_besides(rival, chosen)
		_store(rival, device, kept if kept else events(action, device).slice(0, 1))
	var has_it := InputMap.action_has_event(action, chosen)
	_store(action, device, [chosen] + (_events_besides(action, chosen) if has_it else []))
	return &""


static func reset() -> void:
	for action: StringName in actions():
		# A key that is down as it is unbound would hold its action for good.
		Input.action_release(action)
		Settings.change(key(action, Device.KEYBOARD), null)
		Settings.change(key(action, Device.GAMEPAD), null)


## Empty for an event that cannot be bound.
static func encode(event: InputEvent) -> String:
	var typed := event as InputEventKey
	var stick := event as InputEventJoypadMotion
	if typed:
		var code := typed.physical_keycode if typed.physical_keycode else typed.keycode
		return "" if _is_system_key(code) else "key %d %d" % [code, typed.location]
	if event is InputEventJoypadButton:
		return "button %d 0" % (event as InputEventJoypadButton).button_index
	if stick and absf(stick.axis_value) > FIRM_PUSH:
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
	if action.is_empty():
		return "-"
	var bound := events(action, device)
	return InputNames.of(bound[0]) if bound else "-"


static func _events_besides(action: StringName, event: InputEvent) -> Array[InputEvent]:
	return events(action, device_of(event)).filter(
		func(bound: InputEvent) -> bool: return not bound.is_match(event)
	)


## The other actions that have this event and are in play together with this one.
static func _rivals(action: StringName, event: InputEvent) -> Array[StringName]:
	var rivals: Array[StringName] = []
	for other: StringName in actions():
		var same_game := other.get_slice("_", 0) == action.get_slice("_", 0)
		var together := same_game or action in SHARED or other in SHARED
		if other != action and together and InputMap.action_has_event(other, event):
			rivals.append(other)
	return rivals


## The player could never free a key from an action that Settings does not show.
static func _has_row(action: StringName) -> bool:
	return action in SHARED or action in GameList.action_captions()


## A later release may make a key that the player chose the default of another action.
static func _yield_defaults(stored: Dictionary[StringName, Array]) -> void:
	for action: StringName in stored:
		for event: InputEvent in stored[action]:
			for rival: StringName in _rivals(action, event):
				if stored[rival].is_empty() and rival != &"pause":
					InputMap.action_erase_event(rival, event)


static func _store(action: StringName, device: Device, chosen: Array) -> void:
	Settings.change(key(action, device), ", ".join(chosen.map(encode)))


static func _decode_all(text: String) -> Array[InputEvent]:
	var decoded: Array[InputEvent] = []
	for part: String in text.split(","):
		var event := decode(part.strip_edges())
		if event:
			decoded.append(event)
	return decoded


static func _replace(action: StringName, device: Device, chosen: Array[InputEvent]) -> void:
	if chosen.is_empty():
		return
	for event: InputEvent in events(action, device):
		InputMap.action_erase_event(action, event)
	for event: InputEvent in chosen:
		InputMap.action_add_event(action, event)


## Volume, media, power and Back keys are the device's own. Every phone has some.
static func _is_system_key(code: Key) -> bool:
	return code in [KEY_NONE, KEY_UNKNOWN] or code >= KEY_BACK and code <= KEY_LAUNCHF


## Actions that a scene has added, as a sample does, stay.
static func _reset_to_project() -> void:
	var added: Dictionary[StringName, Array] = {}
	for action: StringName in InputMap.get_actions():
		if not ProjectSettings.has_setting("input/" + action):
			added[action] = InputMap.action_get_events(action)
	InputMap.load_from_project_settings()
	for action: StringName in added:
		InputMap.add_action(action)
		for event: InputEvent in added[action]:
			InputMap.action_add_event(action, event)
