extends Node
## Lets a sample run in any project: while it is in the tree, the window shows this size. In a game
## of your own, that belongs in Project Settings.

@export var size := Vector2i(800, 448)

var _settings_before: Dictionary[StringName, Variant] = {}


func _enter_tree() -> void:
	_borrow(&"content_scale_size", size)
	_borrow(&"content_scale_mode", Window.CONTENT_SCALE_MODE_CANVAS_ITEMS)
	_borrow(&"content_scale_aspect", Window.CONTENT_SCALE_ASPECT_KEEP)


func _exit_tree() -> void:
	for setting: StringName in _settings_before:
		get_window().set(setting, _settings_before[setting])


func _borrow(setting: StringName, value: Variant) -> void:
	_settings_before[setting] = get_window().get(setting)
	get_window().set(setting, value)
