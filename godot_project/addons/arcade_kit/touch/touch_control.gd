@tool
class_name TouchControl
extends TextureRect
## The base of the touch controls, which press InputMap actions.
##
## Nothing stays held after a pause or a lost focus, or once a control is hidden or freed.

const GROUP := &"touch_controls"

## Whether touch controls show. It starts true on a touch screen, and a touch turns it on.
static var shown := DisplayServer.is_touchscreen_available():
	set(value):
		if shown != value:
			shown = value
			(Engine.get_main_loop() as SceneTree).call_group(GROUP, &"_update_visibility")

## By action, how many controls hold it.
static var _holders: Dictionary[StringName, int] = {}

## Off, the control also shows on devices without touch.
@export var touch_only := true

var _held: Dictionary[StringName, float] = {}


func _ready() -> void:
	set_process_input(not Engine.is_editor_hint())
	if not Engine.is_editor_hint():
		add_to_group(GROUP)
		_update_visibility()


func _input(event: InputEvent) -> void:
	if event is InputEventScreenTouch and event.device != InputEvent.DEVICE_ID_EMULATION:
		shown = true
	if not is_visible_in_tree():
		return
	var taken := false
	if event is InputEventScreenTouch:
		var touch := make_input_local(event) as InputEventScreenTouch
		if touch.is_pressed():
			taken = _touched(touch.index, touch.position)
		else:
			_lifted(touch.index)
	elif event is InputEventScreenDrag:
		var drag := make_input_local(event) as InputEventScreenDrag
		_dragged(drag.index, drag.position)
	if taken and is_inside_tree():
		get_viewport().set_input_as_handled()


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_PAUSED, NOTIFICATION_DISABLED, NOTIFICATION_EXIT_TREE:
			release_all()
		NOTIFICATION_APPLICATION_FOCUS_OUT, NOTIFICATION_WM_WINDOW_FOCUS_OUT:
			release_all()
		NOTIFICATION_APPLICATION_PAUSED:
			release_all()
		NOTIFICATION_VISIBILITY_CHANGED when not is_visible_in_tree():
			release_all()


## Lets go of every finger and action.
func release_all() -> void:
	if Engine.is_editor_hint():
		return
	_forget_fingers()
	for action: StringName in _held.keys():
		hold(action, 0.0)


## Holds an action at a strength up to 1. At 0 it lets go, unless another control holds it too.
func hold(action: StringName, strength: float) -> void:
	var before: float = _held.get(action, 0.0)
	if strength == before or not InputMap.has_action(action):
		return
	_holders[action] = _holders.get(action, 0) + int(strength > 0.0) - int(before > 0.0)
	_held[action] = strength
	if strength == 0.0 and _holders[action] > 0:
		return
	# Unlike Input.action_press, an event also reaches _input.
	var event := InputEventAction.new()
	event.action = action
	event.pressed = strength > 0.0
	event.strength = strength
	Input.parse_input_event(event)


## Whether a point in the control's own space is on it.
func covers(point: Vector2) -> bool:
	return Rect2(Vector2.ZERO, size).has_point(point)


func _update_visibility() -> void:
	if touch_only:
		visible = shown


## Returns whether the control takes the touch.
func _touched(_finger: int, _point: Vector2) -> bool:
	return false


func _dragged(_finger: int, _point: Vector2) -> void:
	pass


func _lifted(_finger: int) -> void:
	pass


func _forget_fingers() -> void:
	pass
