@tool
@icon("../icons/SafeArea.svg")
class_name SafeArea
extends Control
## A control that fills the screen except for any notch or rounded corner.
##
## Anchor your HUD and touch controls inside it. A right-to-left language mirrors its children as
## usual, but the space for the notch stays on the same side.

const _ADVICE := preload("../support/advice.gd")
const _GROUPS := preload("../support/groups.gd")
const _LAYOUT := preload("../support/layout.gd")
const _AREAS_GROUP := &"safe_areas"
const _MEASURE_SECONDS := 0.5

## Simulates a notch, so that you can test on any computer. The components are the left, top, right
## and bottom insets, in viewport pixels.
static var simulated_insets := Vector4.ZERO:
	set(value):
		simulated_insets = value
		_GROUPS.tell(_AREAS_GROUP, &"fit")


func _notification(what: int) -> void:
	if Engine.is_editor_hint():
		if what == NOTIFICATION_RESIZED:
			update_configuration_warnings()
		return
	match what:
		NOTIFICATION_ENTER_TREE:
			add_to_group(_AREAS_GROUP)
			get_viewport().size_changed.connect(fit)
			if not _LAYOUT.is_anchored(self):
				_LAYOUT.fill_parent(self)
		NOTIFICATION_EXIT_TREE:
			get_viewport().size_changed.disconnect(fit)
		NOTIFICATION_POST_ENTER_TREE:
			fit()
		NOTIFICATION_TRANSLATION_CHANGED, NOTIFICATION_LAYOUT_DIRECTION_CHANGED:
			fit()
		NOTIFICATION_READY when OS.has_feature("mobile"):
			# Turning a phone over moves its notch, but does not resize the screen.
			var watch := create_tween().set_loops().set_pause_mode(Tween.TWEEN_PAUSE_PROCESS)
			watch.tween_callback(fit).set_delay(_MEASURE_SECONDS)


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := _ADVICE.on_container(self) + _ADVICE.on_mouse_filter(self)
	warnings += _ADVICE.when(
		not _LAYOUT.is_anchored(self),
		"It fills the screen only once the game runs. Set Anchors Preset to Full Rect."
	)
	warnings += _ADVICE.when(
		get_parent() is Node2D, "A Node2D has no size to fill. Put it under a CanvasLayer."
	)
	return warnings


## Measures the screen's safe area again, and resizes this control to it.
func fit() -> void:
	if not is_inside_tree() or Engine.is_editor_hint():
		return
	var insets := simulated_insets
	# Elsewhere the safe area is the desktop, not the window.
	if OS.has_feature("mobile"):
		insets = insets.max(_measure_insets())
	# A mirrored control has its left offset on the right of the screen.
	var mirrored := is_layout_rtl()
	offset_left = insets.z if mirrored else insets.x
	offset_top = insets.y
	offset_right = -insets.x if mirrored else -insets.z
	offset_bottom = -insets.w


func _measure_insets() -> Vector4:
	var screen := Vector2(DisplayServer.window_get_size())
	var safe := Rect2(DisplayServer.get_display_safe_area())
	var pixel := get_viewport_rect().size / screen
	var near := safe.position * pixel
	var far := (screen - safe.end) * pixel
	return Vector4(near.x, near.y, far.x, far.y)
