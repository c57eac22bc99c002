extends RefCounted
## A player who has one device, and makes for the title screen with it.

const TITLE := "res://arcade/title.tscn"
const SIDES := {
	SIDE_BOTTOM: &"ui_down", SIDE_TOP: &"ui_up", SIDE_RIGHT: &"ui_right", SIDE_LEFT: &"ui_left"
}

var device
var tree = Engine.get_main_loop()
var _accepts := 0


func _init(only_device):
	device = only_device


func is_home():
	var at_title = tree.current_scene and tree.current_scene.scene_file_path == TITLE
	return at_title and not tree.paused and not Arcade.is_asking() and _focus() != null


## Makes one move.
func step():
	var exit = _exit()
	if device == Bindings.Device.TOUCH:
		_touch(exit)
	elif exit == null:
		_send(Bindings.events(&"pause", device)[0])
	elif _focus() == exit or _focus() is LineEdit and device == Bindings.Device.KEYBOARD:
		_accept()
	elif _focus():
		_move_to(exit)


func _focus():
	return tree.root.gui_get_focus_owner()


## The button of the topmost menu that leads back, else its last. In play there is none.
func _exit():
	var buttons = tree.root.find_children("*", "Button", true, false).filter(
		func(button): return button.is_visible_in_tree() and button.can_process()
	)
	buttons = buttons.filter(func(button): return button.focus_mode != Control.FOCUS_NONE)
	var top = buttons.map(_layer).max()
	buttons = buttons.filter(func(button): return _layer(button) == top)
	var links_back = buttons.filter(func(button): return button.get("goes_back"))
	return (buttons + links_back).back() if buttons else null


func _layer(control):
	return control.get_canvas_layer_node().layer if control.get_canvas_layer_node() else 0


## With a thumb already resting on the screen.
func _touch(exit):
	Hands.finger(0, Vector2(1, 200))
	var target = exit if exit else tree.root.find_child("PauseButton", true, false)
	if target:
		Hands.poke(target, 1)


## Tries each of the device's ways to accept in turn.
func _accept():
	var accepts = Bindings.events(&"ui_accept", device)
	_accepts += 1
	_send(accepts[_accepts % accepts.size()])


## Takes the first step of the shortest way there, if there is one.
func _move_to(exit):
	var first_steps = {_focus(): null}
	var queue = [_focus()]
	for control in queue:
		for side in SIDES:
			var next = control.find_valid_focus_neighbor(side)
			var sideways = side in [SIDE_LEFT, SIDE_RIGHT]
			if next == null or next in first_steps or sideways and control is not Button:
				continue
			first_steps[next] = SIDES[side] if control == _focus() else first_steps[control]
			queue.append(next)
	if exit in first_steps:
		_send(Bindings.events(first_steps[exit], device)[0])


func _send(event):
	if event is InputEventKey:
		Hands.type(event.physical_keycode if event.physical_keycode else event.keycode)
	elif event is InputEventJoypadButton:
		Hands.pad(event.button_index)
	else:
		Hands.axis(event.axis, event.axis_value)
		Hands.axis(event.axis, 0.0)
