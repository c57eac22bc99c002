class_name Hands
extends RefCounted
## Sends input as a player's hands would: as events, through Input.

static var _actions = {}
static var _keys = {}
static var _fingers = {}


static func action(action_name, down):
	if _actions.get(action_name, false) != down:
		_actions[action_name] = down
		var event = InputEventAction.new()
		event.action = action_name
		event.pressed = down
		Input.parse_input_event(event)


static func tap(action_name):
	action(action_name, true)
	action(action_name, false)


static func key(code, down, location = KEY_LOCATION_UNSPECIFIED):
	if _keys.get([code, location], false) != down:
		_keys[[code, location]] = down
		var event = InputEventKey.new()
		event.physical_keycode = code
		event.keycode = code
		event.location = location
		event.pressed = down
		Input.parse_input_event(event)


static func type(code):
	key(code, true)
	key(code, false)


static func pad(button):
	for down in [true, false]:
		var event = InputEventJoypadButton.new()
		event.button_index = button
		event.pressed = down
		Input.parse_input_event(event)


## Puts a finger on a control or a viewport point, slides it there, or with null lifts it.
static func finger(index, target):
	if target is Control:
		target = target.get_global_transform_with_canvas() * (target.size / 2.0)
	if target != null:
		target = Engine.get_main_loop().root.get_final_transform() * target
	var was = _fingers.get(index)
	if was == target:
		return
	var slides = was != null and target != null
	var event = InputEventScreenDrag.new() if slides else InputEventScreenTouch.new()
	event.index = index
	event.position = was if target == null else target
	if not slides:
		event.pressed = target != null
	_fingers[index] = target
	Input.parse_input_event(event)


static func poke(target, index = 9):
	finger(index, target)
	finger(index, null)


static func let_go():
	for action_name in _actions:
		action(action_name, false)
	for held in _keys:
		key(held[0], false, held[1])
	for index in _fingers:
		finger(index, null)
	Input.flush_buffered_events()
