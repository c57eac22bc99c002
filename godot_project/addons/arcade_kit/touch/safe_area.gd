@icon("../icons/SafeArea.svg")
class_name SafeArea
extends Control
## Fills the screen, less any notch or rounded corner. Anchor the HUD and touch controls inside it.

## To try a notch on any computer: left, top, right and bottom, in viewport pixels.
static var simulated_insets := Vector4.ZERO


func _ready() -> void:
	get_viewport().size_changed.connect(fit)
	fit()
	# Turning a phone over moves its notch, but does not resize the screen.
	if OS.has_feature("mobile"):
		create_tween().set_loops().tween_callback(fit).set_delay(0.5)


## Measures the screen again.
func fit() -> void:
	var insets := simulated_insets
	# Elsewhere the safe area is the desktop, not the window.
	if OS.has_feature("mobile"):
		var screen := Vector2(DisplayServer.window_get_size())
		var safe := Rect2(DisplayServer.get_display_safe_area())
		var pixel := get_viewport_rect().size / screen
		var near := safe.position * pixel
		var far := (screen - safe.end) * pixel
		insets = insets.max(Vector4(near.x, near.y, far.x, far.y))
	offset_left = insets.x
	offset_top = insets.y
	offset_right = -insets.z
	offset_bottom = -insets.w
