@tool
@icon("../icons/TouchTapArea.svg")
class_name TouchTapArea
extends TouchControl
## Presses an action once for each touch that no other control takes.
##
## It ignores the mouse, so a tap that also arrives as an emulated click still counts once.

## The InputMap action to press.
@export var action: StringName


func _unhandled_input(event: InputEvent) -> void:
	var touch := event as InputEventScreenTouch
	if touch == null or not touch.is_pressed() or not is_visible_in_tree():
		return
	if covers((make_input_local(touch) as InputEventScreenTouch).position):
		hold(action, 1.0)
		hold(action, 0.0)
