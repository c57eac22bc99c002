extends Control
## Ties a slider or a check button to one setting.

## Something to say to the player, already translated.
signal told(notice: String)

const GameList := preload("../game_list.gd")

@export var key: String
## Said while it has the focus.
@export var description: String
## The ID of the one game that it changes, if any. Without that game it is hidden.
@export var only_for_game: String

@onready var _is_slider := is_class("Range")


func _ready() -> void:
	if only_for_game:
		visible = GameList.has(only_for_game)
	connect(&"value_changed" if _is_slider else &"toggled", _store)
	Settings.file.settings_changed.connect(_refresh)
	focus_entered.connect(_describe)
	_refresh()


func _describe() -> void:
	told.emit(tr(description) if description else "")


func _refresh() -> void:
	call(&"set_value_no_signal" if _is_slider else &"set_pressed_no_signal", Settings.value(key))


func _store(value: Variant) -> void:
	Settings.change(key, value)
	Sound.play(Sound.move_sound)
