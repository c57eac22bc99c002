@tool
@icon("../icons/TouchPad.svg")
class_name TouchPad
extends TouchControl
## A thumb stick that holds four actions, each as strongly as the finger leans its way.

## The action for leaning left.
@export var left_action := &"ui_left"
## The action for leaning right.
@export var right_action := &"ui_right"
## The action for leaning up.
@export var up_action := &"ui_up"
## The action for leaning down.
@export var down_action := &"ui_down"
## The distance from the centre at which it leans fully, in pixels.
@export_range(1, 200, 1, "suffix:px") var travel := 36.0
## The share of that distance in which it does nothing.
@export_range(0, 1) var dead_zone := 0.25

var _finger := -1


func _touched(finger: int, point: Vector2) -> bool:
	if covers(point) and _finger < 0:
		_finger = finger
		_dragged(finger, point)
	return covers(point)


func _dragged(finger: int, point: Vector2) -> void:
	if finger == _finger:
		_lean(((point - size / 2.0) / travel).limit_length())


func _lifted(finger: int) -> void:
	if finger == _finger:
		_forget_fingers()


func _forget_fingers() -> void:
	if _finger >= 0:
		_finger = -1
		_lean(Vector2.ZERO)


func _lean(lean: Vector2) -> void:
	var knob: Control = %Knob
	knob.position = (size - knob.size) / 2.0 + lean * travel
	var actions: Array[StringName] = [left_action, right_action, up_action, down_action]
	var strengths: Array[float] = [-lean.x, lean.x, -lean.y, lean.y]
	for index: int in actions.size():
		hold(actions[index], strengths[index] if strengths[index] > dead_zone else 0.0)
