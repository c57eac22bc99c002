@tool
@icon("../icons/TouchControl.svg")
class_name TouchControl
extends TextureRect
## The base class of the on-screen touch controls, which press InputMap actions.
##
## Use a [TouchButton], a [TouchPad] or a [TouchTapArea], or extend this class. A control releases
## its actions when the game pauses or loses focus, and when the control is hidden or freed.
## [br][br]
## A control that accepts a touch also consumes that finger's drag and release events, and the mouse
## events that are emulated from it. A right-to-left language does not mirror it, unless you set
## [member Control.layout_direction].

## The name of the group that every touch control is in while the game runs.
const GROUP := &"touch_controls"

const _ADVICE := preload("../support/advice.gd")
const _GROUPS := preload("../support/groups.gd")
const _HELD_ACTIONS := preload("held_actions.gd")
const _LAYOUT := preload("../support/layout.gd")
const _LEAST_SIZE := preload("../support/least_size.gd")
const _PARTS := preload("../support/parts.gd")

## If [code]true[/code], touch controls are visible. It starts as [code]true[/code] on a device with
## a touch screen, and any touch sets it to [code]true[/code].
static var shown: bool:
	get:
		# Not an initial value, since the script may be loaded on a thread.
		if not _is_shown_known and _GROUPS.is_main_thread():
			_is_shown_known = true
			shown = DisplayServer.is_touchscreen_available()
		return shown
	set(value):
		_is_shown_known = true
		shown = value
		_GROUPS.tell(GROUP, &"_update_visibility")

static var _is_shown_known := false
# By finger, the control that it came down on.
static var _finger_takers: Dictionary[int, TouchControl] = {}

## If [code]true[/code], the control is visible only while [member shown] is [code]true[/code]. If
## [code]false[/code], it is also visible on devices without touch.
@export var touch_only := true:
	set(value):
		touch_only = value
		if is_inside_tree() and not Engine.is_editor_hint():
			_update_visibility()

# What `shown` last asked of it, or null. Until that changes, a game may hide or show it.
var _asked_to_show: Variant = null
var _has_emulated_mouse := false
# Drawn in place of a missing texture, by a control that was made without its scene.
var _plain_face: Texture2D


func _init() -> void:
	add_to_group(&"not_saved")
	_LAYOUT.never_mirror(self)


func _input(event: InputEvent) -> void:
	if Engine.is_editor_hint():
		return
	if event is InputEventScreenTouch and event.device != InputEvent.DEVICE_ID_EMULATION:
		if not shown:
			shown = true
	if not is_visible_in_tree():
		return
	if event is InputEventScreenTouch and event.is_pressed():
		_on_finger_down(make_input_local(event))
	elif event is InputEventScreenTouch or event is InputEventScreenDrag:
		_on_finger_moved_or_lifted(event)
	elif event is InputEventMouse and event.device == InputEvent.DEVICE_ID_EMULATION:
		_on_emulated_mouse(make_input_local(event))


func _notification(what: int) -> void:
	if what == NOTIFICATION_DRAW and _plain_face and texture == null:
		var side := minf(size.x, size.y)
		var square := Vector2(side, side)
		draw_texture_rect(_plain_face, Rect2((size - square) / 2.0, square), false)
	if Engine.is_editor_hint():
		if what == NOTIFICATION_READY:
			_follow_input_map()
		return
	match what:
		NOTIFICATION_ENTER_TREE:
			_LAYOUT.never_mirror(self)
			add_to_group(GROUP)
		NOTIFICATION_POST_ENTER_TREE:
			_update_visibility()
		NOTIFICATION_PAUSED, NOTIFICATION_DISABLED, NOTIFICATION_EXIT_TREE:
			release_all()
		NOTIFICATION_APPLICATION_FOCUS_OUT, NOTIFICATION_WM_WINDOW_FOCUS_OUT:
			release_all()
		NOTIFICATION_APPLICATION_PAUSED:
			release_all()
		NOTIFICATION_VISIBILITY_CHANGED when is_inside_tree() and not is_visible_in_tree():
			release_all()


func _get_configuration_warnings() -> PackedStringArray:
	return _ADVICE.when(
		get_script() == TouchControl,
		"This base class does nothing. Use a TouchButton, TouchPad or TouchTapArea, or extend it."
	)


## Releases every finger and every action that this control holds.
func release_all() -> void:
	if Engine.is_editor_hint():
		return
	_has_emulated_mouse = false
	for finger: int in _finger_takers.keys():
		if _finger_takers[finger] == self:
			_finger_takers.erase(finger)
	_forget_fingers()
	_HELD_ACTIONS.release_all(self)


## Holds an action with a [param strength] of up to 1. A strength of 0 releases it, unless another
## control also holds it.
func hold(action: StringName, strength: float) -> void:
	_HELD_ACTIONS.hold(self, action, strength)


## Returns [code]true[/code] if [param point], in local coordinates, is inside the control and not
## clipped by a parent.
func covers(point: Vector2) -> bool:
	return Rect2(Vector2.ZERO, size).has_point(point) and not _LAYOUT.is_clipped(self, point)


func _on_finger_down(touch: InputEventScreenTouch) -> void:
	# Both come first, since a handler of the touch may take the control out of the tree.
	var viewport := get_viewport()
	_finger_takers[touch.index] = self
	if _touched(touch.index, touch.position):
		viewport.set_input_as_handled()
	else:
		_finger_takers.erase(touch.index)


func _on_finger_moved_or_lifted(event: InputEvent) -> void:
	var finger: int = event.get(&"index")
	var viewport := get_viewport()
	var taker: TouchControl = _finger_takers.get(finger)
	if taker == null or taker.get_viewport() != viewport:
		_track_finger(event)
		return
	if event is InputEventScreenTouch:
		_finger_takers.erase(finger)
	viewport.set_input_as_handled()
	# The engine now passes it to no other control, yet the finger may have slid onto one.
	for control: TouchControl in get_tree().get_nodes_in_group(GROUP):
		if control.get_viewport() == viewport and control._is_listening():
			control._track_finger(event)


func _is_listening() -> bool:
	return is_visible_in_tree() and can_process() and is_processing_input()


func _track_finger(event: InputEvent) -> void:
	var drag := make_input_local(event) as InputEventScreenDrag
	if drag:
		_dragged(drag.index, drag.position)
	else:
		_lifted((event as InputEventScreenTouch).index)


# The engine sends these before the touch that they come from, and does not say which finger it is.
func _on_emulated_mouse(mouse: InputEventMouse) -> void:
	var is_button := mouse is InputEventMouseButton
	if is_button and mouse.is_pressed():
		_has_emulated_mouse = _would_take(mouse.position)
	if _has_emulated_mouse:
		get_viewport().set_input_as_handled()
	if is_button and not mouse.is_pressed():
		_has_emulated_mouse = false


func _update_visibility() -> void:
	var is_wanted := shown or not touch_only
	# A control that was never touch-only is shown or hidden by its scene alone.
	var is_managed := touch_only or _asked_to_show != null
	if is_managed and _asked_to_show != is_wanted:
		_asked_to_show = is_wanted
		visible = is_wanted


func _follow_input_map() -> void:
	if not ProjectSettings.settings_changed.is_connected(update_configuration_warnings):
		ProjectSettings.settings_changed.connect(update_configuration_warnings)


# For the setter of an action: lets go of the old one, which no finger could release later.
func _on_action_replaced() -> void:
	if is_inside_tree():
		release_all()
	update_configuration_warnings()


# Gives a control that was made without its scene a face, and room for it if it has none.
func _wear_plain_face(face: Texture2D, usual_size: Vector2) -> void:
	_plain_face = face
	queue_redraw()
	if Engine.is_editor_hint() or get_parent() is Container:
		return
	if size == Vector2.ZERO and anchor_left == anchor_right and anchor_top == anchor_bottom:
		size = usual_size


# Whether a touch at this point would be taken.
func _would_take(_point: Vector2) -> bool:
	return false


## Called when a finger touches the screen. Override it, and return [code]true[/code] to accept the
## touch.
func _touched(_finger: int, _point: Vector2) -> bool:
	return false


func _dragged(_finger: int, _point: Vector2) -> void:
	pass


func _lifted(_finger: int) -> void:
	pass


func _forget_fingers() -> void:
	pass
