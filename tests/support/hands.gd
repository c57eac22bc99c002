class_name Hands
extends RefCounted
## Sends input as a player's hands would: as events, through Input.

static var _actions = {}
static var _keys = {}
static var _fingers = {}
static var _buttons = {}
static var _axes = {}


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


static func pad_button(button, down):
	if _buttons.get(button, false) != down:
		_buttons[button] = down
		var event = InputEventJoypadButton.new()
		event.button_index = button
		event.pressed = down
		Input.parse_input_event(event)


static func pad(button):
	pad_button(button, true)
	pad_button(button, false)


static func axis(index, value):
	if _axes.get(index, 0.0) != value:
		_axes[index] = value
		var event = InputEventJoypadMotion.new()
		event.axis = index
		event.axis_value = value
		Input.parse_input_event(event)


static func unplug_pad():
	_let_go_of_pad()
	Input.joy_connection_changed.emit(0, false)


## Android's Back, which arrives as a notification and as a key.
static func back():
	Engine.get_main_loop().root.propagate_notification(Node.NOTIFICATION_WM_GO_BACK_REQUEST)
	type(KEY_BACK)


static func lose_focus():
	Engine.get_main_loop().root.propagate_notification(Node.NOTIFICATION_APPLICATION_FOCUS_OUT)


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
	_let_go_of_pad()
	Input.flush_buffered_events()


static func _let_go_of_pad():
	for button in _buttons:
		pad_button(button, false)
	for index in _axes:
		axis(index, 0.0)
