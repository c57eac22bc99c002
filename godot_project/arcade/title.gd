extends Control


func _ready() -> void:
	(%Quit as Control).visible = OS.has_feature("pc")


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(Presses.ANDROID_BACK):
		_quit()


func _quit() -> void:
	Arcade.quit()
