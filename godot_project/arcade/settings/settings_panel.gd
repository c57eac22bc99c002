extends Control

signal closed


func _ready() -> void:
	(%FullScreen as Control).visible = not OS.has_feature("mobile")


func _close() -> void:
	Settings.save()
	closed.emit()
	if get_tree().current_scene == self:
		Arcade.go("res://arcade/title.tscn")


func _reset_bindings() -> void:
	Bindings.reset()
