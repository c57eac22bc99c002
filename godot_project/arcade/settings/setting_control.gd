extends Control
## Ties a slider or a check button to one setting.

@export var key: String

@onready var _is_slider := is_class("Range")


func _ready() -> void:
	connect(&"value_changed" if _is_slider else &"toggled", _store)
	Settings.file.settings_changed.connect(_refresh)
	_refresh()


func _refresh() -> void:
	call(&"set_value_no_signal" if _is_slider else &"set_pressed_no_signal", Settings.value(key))


func _store(value: Variant) -> void:
	Settings.change(key, value)
	Sound.play(Sound.move_sound)
