@tool
@icon("../icons/TouchPad.svg")
class_name TouchPad
extends TouchControl
## A virtual joystick that holds four input actions, each with a strength that follows the finger.
##
## Read it with [method Input.get_vector]. Changing one of its actions releases the joystick.
## [br][br]
## It moves a child [Control] named [code]Knob[/code]. If there is none, a default one is added, and
## the joystick draws a default background until you give it a texture.

const _SCENE := "res://addons/arcade_kit/touch/touch_pad.tscn"
const _PLAIN_FACE := preload("art/pad.png")
const _PLAIN_SIZE := Vector2(152, 152)

## The InputMap action for moving the joystick left.
@export var left_action := &"ui_left":
	set(value):
		if left_action != value:
			left_action = value
			_on_action_replaced()
## The InputMap action for moving the joystick right.
@export var right_action := &"ui_right":
	set(value):
		if right_action != value:
			right_action = value
			_on_action_replaced()
## The InputMap action for moving the joystick up.
@export var up_action := &"ui_up":
	set(value):
		if up_action != value:
			up_action = value
			_on_action_replaced()
## The InputMap action for moving the joystick down.
@export var down_action := &"ui_down":
	set(value):
		if down_action != value:
			down_action = value
			_on_action_replaced()
## The distance from the centre at which an action has full strength, in pixels.
@export_range(1, 200, 1, "suffix:px") var travel := 36.0
## The radius around the centre in which no action is pressed, as a fraction of [member travel].
@export_range(0, 1) var dead_zone := 0.25:
	set(value):
		dead_zone = value
		update_configuration_warnings()
## A finger this close to an axis counts as exactly on it, so that moving right does not also press
## up or down. It is a fraction of [member travel], and is limited to [member dead_zone]. Raise it
## if your game uses [method Input.is_action_pressed]. If 0, no direction is adjusted.
@export_range(0, 1) var straight_zone := 0.1
## If [code]true[/code], the joystick moves to where the finger touches, and moves back when the
## finger lifts. So the player does not have to find its centre. Changing this releases the
## joystick.
@export var floating := false:
	set(value):
		if floating != value:
			floating = value
			if is_inside_tree():
				release_all()
## While [member floating] is [code]true[/code], the joystick also accepts a touch up to this many
## pixels outside it. It ignores a touch there that is on another pressable control in the same
## canvas layer.
@export_range(0, 400, 1, "or_greater", "suffix:px") var floating_margin := 32.0

# Stored, so that a duplicate of a held stick centres its knob and goes back to its place.
@export_storage var _finger := -1
@export_storage var _floated_by := Vector2.ZERO

var _knob_part: Control
var _least_size := _LEAST_SIZE.new(_PLAIN_SIZE)


func _notification(what: int) -> void:
	_least_size.follow(self, what)
	if what != NOTIFICATION_POST_ENTER_TREE:
		return
	if _PARTS.find(self, "Knob", Control) == null:
		_wear_plain_face(_PLAIN_FACE, _PLAIN_SIZE)
	_knob_part = _PARTS.obtain(self, "Knob", Control, _SCENE)
	_forget_fingers()


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := _ADVICE.when(dead_zone >= 1.0, "It can never lean. Set Dead Zone below 1.")
	for property: String in ["left_action", "right_action", "up_action", "down_action"]:
		warnings += _ADVICE.on_action(self, property)
	return warnings


func _would_take(point: Vector2) -> bool:
	return covers(point) or floating and _finger < 0 and _is_in_margin(point)


func _touched(finger: int, point: Vector2) -> bool:
	if not _would_take(point):
		return false
	if _finger < 0:
		_finger = finger
		if floating:
			_floated_by = get_transform().basis_xform(point - size / 2.0)
			position += _floated_by
		else:
			_dragged(finger, point)
	return true


func _dragged(finger: int, point: Vector2) -> void:
	if finger == _finger:
		var from_centre := point - size / 2.0
		_lean((from_centre / maxf(travel, 1.0)).limit_length())


func _lifted(finger: int) -> void:
	if finger == _finger:
		_forget_fingers()


func _forget_fingers() -> void:
	if _finger >= 0:
		_finger = -1
		_float_back()
		_lean(Vector2.ZERO)


func _is_in_margin(point: Vector2) -> bool:
	var area := Rect2(Vector2.ZERO, size).grow(floating_margin)
	if not area.has_point(point) or _LAYOUT.is_clipped(self, point):
		return false
	var on_screen := get_global_transform_with_canvas() * point
	var hud: Node = get_canvas_layer_node() if get_canvas_layer_node() else get_viewport()
	for other: Control in hud.find_children("*", "Control", true, false):
		if other != self and not other.is_ancestor_of(self) and _is_wanted_by(other, on_screen):
			return false
	return true


func _is_wanted_by(other: Control, on_screen: Vector2) -> bool:
	if not other.is_visible_in_tree() or other.get_viewport() != get_viewport():
		return false
	var point := other.get_global_transform_with_canvas().affine_inverse() * on_screen
	if not Rect2(Vector2.ZERO, other.size).has_point(point):
		return false
	if other is TouchControl:
		return (other as TouchControl)._would_take(point)
	var takes_presses := other is BaseButton or other is Slider or other.has_method(&"_gui_input")
	return takes_presses and other.mouse_filter != MOUSE_FILTER_IGNORE


func _float_back() -> void:
	if _floated_by == Vector2.ZERO:
		return
	position -= _floated_by
	_floated_by = Vector2.ZERO
	# A container may have put it back already.
	if get_parent() is Container:
		(get_parent() as Container).queue_sort()


func _lean(lean: Vector2) -> void:
	if is_instance_valid(_knob_part):
		_knob_part.position = (size - _knob_part.size) / 2.0 + lean * travel
	var heading := lean if lean.length() > dead_zone else Vector2.ZERO
	var actions: Array[StringName] = [left_action, right_action, up_action, down_action]
	var leans: Array[float] = [-heading.x, heading.x, -heading.y, heading.y]
	# Two directions may share an action.
	var strengths: Dictionary[StringName, float] = {}
	for index: int in actions.size():
		strengths[actions[index]] = maxf(leans[index], strengths.get(actions[index], 0.0))
	var least := minf(straight_zone, dead_zone)
	for action: StringName in strengths:
		hold(action, strengths[action] if strengths[action] > least else 0.0)
