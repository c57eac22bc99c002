extends "arcade_case.gd"
## The choice of language in the settings. Most tests add languages of their own.

var language = Settings.language
var added = []


func _ready():
	super()
	add_language("de", {"Back": "Zurück", language.name_message: "Deutsch"})
	add_language("uk", {language.name_message: "Українська", language.note_message: "Модель"})


func _exit_tree():
	added.map(TranslationServer.remove_translation)
	start_with("en")


func add_language(locale, messages):
	var translation = Translation.new()
	translation.locale = locale
	for message in messages:
		translation.add_message(message, messages[message])
	TranslationServer.add_translation(translation)
	added.append(translation)


## As the arcade starts: Godot has set the locale, to its argument or else to the system's.
func start_with(system, argument = ""):
	TranslationServer.set_locale(argument if argument else system)
	language.system_locale = system
	language.forced_locale = ""
	language._ready()
	return TranslationServer.get_locale()


func open_row():
	return (await open(SETTINGS)).find_child("LanguageRow")


func choice(row, title):
	return row.get_node("%Choices").get_node(title)


func chosen(row):
	return String(choice(row, "Automatic").button_group.get_pressed_button().name)


func store(values):
	Settings.file.load_from(write(Settings.PATH, JSON.stringify({version = 1, values = values})))


func stored():
	return JSON.parse_string(FileAccess.get_file_as_string(Settings.PATH))["values"]


func test_it_follows_the_system_or_else_is_english():
	var wanted = {de = "de", de_AT = "de", uk_UA = "uk", en_GB = "en", ja_JP = "en", ar = "en"}
	for system in wanted:
		same(start_with(system), wanted[system], system)
	add_language("de_AT", {Back = "Retour"})
	same([start_with("de_AT"), start_with("de_CH")], ["de_AT", "de"])


func test_each_translation_is_listed_once_under_its_own_name():
	add_language("de", {Deutsch = "translated twice"})
	add_language("fi", {Back = "Takaisin"})
	add_language("en", {Colour = "Color"})
	start_with("de")
	var row = await open_row()
	var names = row.get_node("%Choices").get_children().map(func(it): return it.atr(it.text))
	same(names.slice(0, 2), ["Automatic", "English"])
	for title in ["English", "Deutsch", "Українська", "Finnish"]:
		same(names.count(title), 1, title)
	same(chosen(row), "Automatic")


func test_keys_pad_and_touch_choose_and_the_choice_is_kept():
	var row = await open_row()
	for step in 8:
		if not row.is_ancestor_of(get_viewport().gui_get_focus_owner()):
			await press(KEY_DOWN)
	for step in get_viewport().gui_get_focus_owner().get_index():
		await press(KEY_LEFT)
	same(await focused(), "Automatic")
	await press(KEY_RIGHT)
	await press(KEY_RIGHT)
	await press(KEY_ENTER)
	same([chosen(row), tr("Back"), await focused()], ["de", "Zurück", "de"])
	Hands.pad(JOY_BUTTON_DPAD_LEFT)
	await frames(3)
	Hands.pad(JOY_BUTTON_A)
	await frames(3)
	same([chosen(row), tr("Back")], ["en", "Back"])
	Hands.poke(choice(row, "uk"))
	await frames(3)
	same([chosen(row), TranslationServer.get_locale()], ["uk", "uk"])
	await press(KEY_ESCAPE)
	same(stored(), {"language": "uk"})
	store({language = "de"})
	same([chosen(await open_row()), tr("Back")], ["de", "Zurück"])


func test_only_a_translation_that_has_a_note_shows_one():
	start_with("uk_UA")
	var row = await open_row()
	same(row.get_node("%Note").text, "Модель")
	for locale in ["de", "en"]:
		choice(row, locale).pressed.emit()
		same(row.get_node("%Note").text, "", locale)


func test_a_stored_language_that_is_gone_follows_the_system_and_is_kept():
	start_with("de_DE")
	store({language = "fi"})
	same([chosen(await open_row()), tr("Back")], ["Automatic", "Zurück"])
	Settings.change("music_volume", 0.5)
	Settings.save()
	same(stored(), {"language": "fi", "music_volume": 0.5})


func test_godots_argument_overrules_the_stored_choice_until_the_player_chooses():
	same(start_with("en_US", "ar"), "ar")
	start_with("en_US", "de_AT")
	store({language = "uk"})
	var row = await open_row()
	same([chosen(row), tr("Back"), Settings.value("language")], ["de", "Zurück", "uk"])
	choice(row, "uk").pressed.emit()
	same([chosen(row), TranslationServer.get_locale()], ["uk", "uk"])


func test_spanish_and_russian_have_their_names_and_a_note():
	for shipped in [["es_MX", "es", "Español"], ["ru_RU", "ru", "Русский"]]:
		same(start_with(shipped[0]), shipped[1])
		var row = await open_row()
		same(choice(row, shipped[1]).text, shipped[2])
		check(row.get_node("%Note").text != "", shipped[1] + " says how it was translated")
