extends Node
## Lets any finger work buttons, tabs, sliders and lists, which hear only the mouse.
##
## The engine makes a mouse of the first finger alone, and only if the project asks it to. While a
## menu is up, this takes its place: the mouse is the latest finger that no touch control took.

const NO_FINGER := -1

var _finger := NO_FINGER
var _place := Vector2.ZERO
## What that finger came down on.
var _target: Control
var _sending := false


## The engine is in the middle of an event here, so ours wait until it is done.
func _input(event: InputEvent) -> void:
	if _finger == NO_FINGER and not _is_menu_up():
		return
	if event.device == InputEvent.DEVICE_ID_EMULATION:
		if event is InputEventMouse and not _sending:
			get_viewport().set_input_as_handled()
	elif event is InputEventScreenTouch:
		_on_touch.call_deferred(event)
	elif event is InputEventScreenDrag:
		_on_drag.call_deferred(event)


func _is_menu_up() -> bool:
	return get_viewport().gui_get_focus_owner() != null


func _on_touch(touch: InputEventScreenTouch) -> void:
	if touch.is_pressed():
		_cancel()
		_finger = touch.index
		_place = touch.position
		_click(true)
		_target = get_viewport().gui_get_hovered_control()
	elif touch.index == _finger and touch.is_canceled():
		_cancel()
	elif touch.index == _finger:
		_lift()


func _on_drag(drag: InputEventScreenDrag) -> void:
	if drag.index != _finger:
		return
	var motion := InputEventMouseMotion.new()
	motion.relative = drag.position - _place
	motion.velocity = drag.velocity
	_place = drag.position
	_send(motion)


## Lets go without pressing the button under the finger, as a list does when it begins to scroll.
func _cancel() -> void:
	if _finger == NO_FINGER:
		return
	if is_instance_valid(_target):
		_target.notification(Control.NOTIFICATION_SCROLL_BEGIN)
	_lift()


func _lift() -> void:
	_finger = NO_FINGER
	_click(false)


func _click(pressed: bool) -> void:
	var click := InputEventMouseButton.new()
	click.button_index = MOUSE_BUTTON_LEFT
	click.pressed = pressed
	_send(click)


func _send(event: InputEventMouse) -> void:
	event.device = InputEvent.DEVICE_ID_EMULATION
	event.position = _place
	event.global_position = _place
	if _finger != NO_FINGER:
		event.button_mask = MOUSE_BUTTON_MASK_LEFT
	_sending = true
	get_viewport().push_input(event, true)
	_sending = false
