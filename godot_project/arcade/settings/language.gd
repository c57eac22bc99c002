extends Node
## Sets the locale: to the player's choice, or else to the translation nearest to the system's.

## Follows the system.
const AUTOMATIC := ""
## The language that the texts are written in, which needs no translation.
const SOURCE := "en"
const SOURCE_NAME := "English"

# TRANSLATORS: Do not translate. Write the name of your language in that language, such as Deutsch.
@export var name_message := "(name of this language)"
# TRANSLATORS: Do not translate. Write a short note on who or what translated, or leave it empty.
@export var note_message := "(note on this translation)"

## A locale, or AUTOMATIC. One that has no translation counts as AUTOMATIC.
var choice := AUTOMATIC:
	set(value):
		if choice != value:
			choice = value
			apply()
var system_locale := TranslationServer.standardize_locale(OS.get_locale())
## From Godot's --language argument, or its project setting Locale > Test. It overrules the choice.
var forced_locale := ""


func _ready() -> void:
	# Godot hides that argument from scripts, but has already obeyed it.
	if TranslationServer.get_locale() != system_locale:
		forced_locale = TranslationServer.get_locale()
	apply()


func apply() -> void:
	var locale := forced_locale if forced_locale else _nearest(choice)
	if locale.is_empty():
		locale = _nearest(system_locale)
	TranslationServer.set_locale(locale if locale else SOURCE)


## English first, then each loaded translation.
func list_locales() -> PackedStringArray:
	var locales := TranslationServer.get_loaded_locales()
	locales.erase(SOURCE)
	locales.sort()
	return PackedStringArray([SOURCE]) + locales


## The one of [method list_locales] that is in use by choice, or AUTOMATIC.
func find_chosen() -> String:
	return _nearest(forced_locale if forced_locale else choice)


## In that language, or in English if its translation gives no name.
func name_of(locale: String) -> String:
	var own_name := SOURCE_NAME if locale == SOURCE else _read(locale, name_message)
	return own_name if own_name else TranslationServer.get_locale_name(locale)


## What the translation in use says about itself, if anything.
func read_note() -> String:
	return _read(_nearest(TranslationServer.get_locale()), note_message)


func _nearest(wanted: String) -> String:
	var nearest := ""
	var best_score := 0
	for locale: String in list_locales():
		var score := TranslationServer.compare_locales(wanted, locale)
		if score > best_score:
			nearest = locale
			best_score = score
	return nearest


func _read(locale: String, message: String) -> String:
	for translation: Translation in TranslationServer.find_translations(locale, true):
		if translation.get_message(message):
			return translation.get_message(message)
	return ""
