class_name MenuLink
extends Button
## A button that opens another screen.

## When empty, it only emits [signal BaseButton.pressed].
@export_file("*.tscn") var scene_path: String
## What the next screen finds in [code]Arcade.options[/code].
@export var options := {}
## Whether it has the focus as its screen appears.
@export var first := false
## Whether cancel and Android's Back press it too.
@export var goes_back := false


func _ready() -> void:
	pressed.connect(_follow)
	visibility_changed.connect(_take_focus)
	_take_focus()


func _unhandled_input(event: InputEvent) -> void:
	if goes_back and is_visible_in_tree() and not disabled and Presses.goes_back(event):
		accept_event()
		pressed.emit()


func _follow() -> void:
	if scene_path:
		Arcade.go(scene_path, options)


func _take_focus() -> void:
	if first and is_visible_in_tree():
		Arcade.focus(self)
