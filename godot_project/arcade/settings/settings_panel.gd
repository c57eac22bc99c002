extends Control

signal closed


func _ready() -> void:
	(%FullScreen as Control).visible = OS.has_feature("pc")
	visibility_changed.connect(_take_focus)
	_take_focus()


func _take_focus() -> void:
	if is_visible_in_tree():
		Arcade.focus((%Tabs as TabContainer).get_tab_bar())


func _close() -> void:
	Settings.save()
	closed.emit()
	if get_tree().current_scene == self:
		Arcade.go("res://arcade/title.tscn")


func _reset_bindings() -> void:
	Bindings.reset()
