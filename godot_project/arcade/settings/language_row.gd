extends VBoxContainer
## A button for each language, all in sight, so that a player can find theirs without reading.
## They are copies of the button Automatic.

const Language := preload("language.gd")

var _buttons: Dictionary[String, Button] = {}

@onready var _language := Settings.language


func _ready() -> void:
	var automatic: Button = %Automatic
	_buttons[Language.AUTOMATIC] = automatic
	for locale: String in _language.list_locales():
		var button: Button = automatic.duplicate(0)
		button.name = locale
		button.text = _language.name_of(locale)
		button.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
		%Choices.add_child(button)
		_buttons[locale] = button
	for locale: String in _buttons:
		_buttons[locale].pressed.connect(_choose.bind(locale))
	var row: Array[Control] = []
	row.assign(_buttons.values())
	MenuFocus.line_up(row)
	Settings.file.settings_changed.connect(_refresh)
	_refresh()


func _choose(locale: String) -> void:
	_language.forced_locale = ""
	Settings.change("language", locale)
	# The stored choice may be this one already.
	_language.apply()
	_refresh()


func _refresh() -> void:
	_buttons.get(_language.find_chosen(), %Automatic).button_pressed = true
	(%Note as Label).text = _language.read_note()
