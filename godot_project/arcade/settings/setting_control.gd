extends Control
## Ties a slider or a check button to one setting.

@export var key: String


func _ready() -> void:
	var is_slider := is_class("Range")
	set(&"value" if is_slider else &"button_pressed", Settings.value(key))
	connect(&"value_changed" if is_slider else &"toggled", _store)


func _store(value: Variant) -> void:
	Settings.change(key, value)
	Sound.play(Sound.move_sound)
