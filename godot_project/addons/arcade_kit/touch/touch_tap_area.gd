@tool
@icon("../icons/TouchTapArea.svg")
class_name TouchTapArea
extends TouchControl
## An invisible area that presses an input action once for each touch that no other control accepts.
##
## It ignores the mouse, so a tap that is also emulated as a click counts only once. It does not
## consume the touch, so the rest of your game receives it too. If it has no size, it fills its
## parent.

## The InputMap action to press.
@export var action: StringName:
	set(value):
		action = value
		update_configuration_warnings()


func _unhandled_input(event: InputEvent) -> void:
	var touch := event as InputEventScreenTouch
	if touch == null or not touch.is_pressed() or not is_visible_in_tree():
		return
	if covers((make_input_local(touch) as InputEventScreenTouch).position):
		# A handler of the press may change the property.
		var tapped := action
		hold(tapped, 1.0)
		hold(tapped, 0.0)


func _notification(what: int) -> void:
	if what != NOTIFICATION_POST_ENTER_TREE or get_parent() is Container:
		return
	if size == Vector2.ZERO and not _LAYOUT.is_anchored(self):
		_LAYOUT.fill_parent(self)


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := _ADVICE.on_action(self, "action") + _ADVICE.on_mouse_filter(self)
	warnings += _ADVICE.on_unset(
		self, action.is_empty(), "A tap does nothing. Set Action to one from the Input Map."
	)
	return warnings
