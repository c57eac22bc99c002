extends Control

signal closed

## Where Back leads when this is a screen of its own.
@export_file("*.tscn") var title_scene: String


func _ready() -> void:
	(%FullScreen as Control).visible = OS.has_feature("pc")
	var notice: Label = %Notice
	for control: Node in find_children("*", "Control"):
		if control.has_signal(&"told"):
			control.connect(&"told", notice.set_text)
		(control as Control).focus_exited.connect(notice.set_text.bind(""))
	(%Tabs as TabContainer).tab_changed.connect(notice.set_text.bind("").unbind(1))
	visibility_changed.connect(_take_focus)
	_take_focus()


func _take_focus() -> void:
	if is_visible_in_tree():
		Arcade.focus((%Tabs as TabContainer).get_tab_bar())


func _close() -> void:
	Settings.save()
	closed.emit()
	if get_tree().current_scene == self:
		Arcade.go(title_scene)


func _reset_bindings() -> void:
	Bindings.reset()
