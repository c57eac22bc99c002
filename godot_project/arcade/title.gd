extends Control


func _ready() -> void:
	(%Quit as Control).visible = not OS.has_feature("mobile")
	Arcade.back_requested.connect(_quit)


func _quit() -> void:
	if not Arcade.is_asking():
		Arcade.leaving.emit()
		get_tree().quit()
