@tool
@icon("../icons/TouchButton.svg")
class_name TouchButton
extends TouchControl
## Holds an action while any finger is on it.

## A finger came down on it.
signal pressed

## The InputMap action to hold. When empty, the button only emits [signal pressed].
@export var action: StringName
## A picture over the button.
@export var icon: Texture2D:
	set(value):
		icon = value
		if is_node_ready():
			(%Icon as TextureRect).texture = icon
## On, a finger may slide onto it and off it, as between the directions of a D-pad.
@export var slides := false
## On, one tap holds the action and the next lets it go.
@export var toggles := false
## The tint while it is held.
@export var held_color := Color(1.0, 0.85, 0.35)
## The picture sinks this far while it is held, in pixels.
@export var held_offset := 3.0

var _fingers: Dictionary[int, bool] = {}
var _down := false


func _ready() -> void:
	super()
	icon = icon


func _touched(finger: int, point: Vector2) -> bool:
	if not covers(point):
		return false
	_fingers[finger] = true
	_set_down(not _down if toggles else true)
	pressed.emit()
	return true


func _dragged(finger: int, point: Vector2) -> void:
	if slides and covers(point) != _fingers.has(finger) and not _touched(finger, point):
		_lifted(finger)


func _lifted(finger: int) -> void:
	if _fingers.erase(finger) and _fingers.is_empty() and not toggles:
		_set_down(false)


func _forget_fingers() -> void:
	_fingers.clear()
	_set_down(false)


func _set_down(down: bool) -> void:
	if down == _down:
		return
	_down = down
	self_modulate = held_color if down else Color.WHITE
	(%Icon as Control).position.y += held_offset if down else -held_offset
	hold(action, float(down))
