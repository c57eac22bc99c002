@tool
@icon("../icons/TouchButton.svg")
class_name TouchButton
extends TouchControl
## An on-screen button that holds an input action while any finger is on it.
##
## Its [member icon] is shown in a child [TextureRect] named [code]Icon[/code]. If there is none, a
## default one is added, and the button draws a default background until you give it a texture.

## Emitted when a finger touches the button.
signal pressed

const _SCENE := "res://addons/arcade_kit/touch/touch_button.tscn"
const _PLAIN_FACE := preload("art/button.png")
const _PLAIN_SIZE := Vector2(72, 72)

## The InputMap action to hold. If empty, the button only emits [signal pressed]. Changing it
## releases the button.
@export var action: StringName:
	set(value):
		if action != value:
			action = value
			_on_action_replaced()
## The image shown on the button.
@export var icon: Texture2D:
	set(value):
		icon = value
		if is_instance_valid(_icon_part):
			_icon_part.texture = icon
## If [code]true[/code], a finger can slide onto the button to press it and off it to release it, as
## on a D-pad.
@export var slides := false
## If [code]true[/code], one tap holds the action, and the next tap releases it.
@export var toggles := false:
	set(value):
		toggles = value
		if not toggles and _fingers.is_empty() and is_inside_tree():
			_set_down(false)
## The button's tint while it is held.
@export var held_color := Color(1.0, 0.85, 0.35)
## The distance that the icon moves down while the button is held, in pixels.
@export var held_offset := 3.0

# Stored, so that a duplicate of a held button can come back up.
@export_storage var _down := false
@export_storage var _resting_tint := Color.WHITE
@export_storage var _resting_icon_top := 0.0

var _fingers: Dictionary[int, bool] = {}
var _icon_part: TextureRect
var _least_size := _LEAST_SIZE.new(_PLAIN_SIZE)


func _notification(what: int) -> void:
	_least_size.follow(self, what)
	if what != NOTIFICATION_POST_ENTER_TREE:
		return
	if _PARTS.find(self, "Icon", TextureRect) == null:
		_wear_plain_face(_PLAIN_FACE, _PLAIN_SIZE)
	_icon_part = _PARTS.obtain(self, "Icon", TextureRect, _SCENE)
	_icon_part.texture = icon
	_forget_fingers()


func _get_configuration_warnings() -> PackedStringArray:
	return _ADVICE.on_action(self, "action")


func _would_take(point: Vector2) -> bool:
	return covers(point)


func _touched(finger: int, point: Vector2) -> bool:
	if not covers(point):
		return false
	_fingers[finger] = true
	_set_down(not _down if toggles else true)
	pressed.emit()
	return true


func _dragged(finger: int, point: Vector2) -> void:
	if not slides:
		return
	if not covers(point):
		_lifted(finger)
	elif not _fingers.has(finger):
		_touched(finger, point)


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
	if down:
		_resting_tint = self_modulate
	self_modulate = held_color if down else _resting_tint
	if is_instance_valid(_icon_part):
		_sink_icon(down)
	hold(action, float(down))


func _sink_icon(down: bool) -> void:
	if down:
		_resting_icon_top = _icon_part.offset_top
	var top := _resting_icon_top + (held_offset if down else 0.0)
	_icon_part.offset_bottom += top - _icon_part.offset_top
	_icon_part.offset_top = top
