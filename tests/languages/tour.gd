extends RefCounted
## Takes a test's way through some screens in every language, and checks the text at each stop.
##
## $ARCADE_TOUR is a pattern that chooses the languages and settings, as "ru_(phone|desk)" does.

const PseudoLanguage := preload("pseudo_language.gd")
const ScreenCheck := preload("screen_check.gd")

const TOUCH := Bindings.Device.TOUCH
const KEYBOARD := Bindings.Device.KEYBOARD
const GAMEPAD := Bindings.Device.GAMEPAD
## Each has a window, a device and a text size.
const TIGHTEST := {
	phone = [Vector2i(667, 375), TOUCH, 1.3], desk = [Vector2i(800, 448), KEYBOARD, 1.0]
}
const OTHERS := {
	wide_phone = [Vector2i(844, 390), TOUCH, 1.3],
	tablet = [Vector2i(800, 600), TOUCH, 1.15],
	large_desk = [Vector2i(800, 448), KEYBOARD, 1.3],
	television = [Vector2i(800, 448), GAMEPAD, 1.3]
}
## As long as a player's name can be.
const PLAYER := "Christopher Long"
const TEXT_TYPES := ["Label", "Button", "RichTextLabel", "LineEdit", "TabBar", "TabContainer"]

## Words that are the same in every language.
var _names := []
var _test: TestCase
var _check := ScreenCheck.new()
var _setting := ""
## By control and kind, the first time that it was found.
var _faults := {}
var _shown_scenes := {}
var _known_texts := {}


func _init(test):
	_test = test
	allow(PLAYER)
	allow(" ".join(InputNames.BUTTON_LABELS))
	for locale in Settings.language.list_locales():
		allow(Settings.language.name_of(locale))
	for action in InputMap.get_actions():
		for key in InputMap.action_get_events(action).filter(func(it): return it is InputEventKey):
			allow(OS.get_keycode_string(key.physical_keycode))


## Calls [param visit] in each language and setting. It must show each of the
## folder's scenes that has text.
func take(folder, visit):
	# Held, so that each is read only once.
	var scenes = TestCase.files(folder, ".tscn").map(load)
	var locales = Array(Settings.language.list_locales())
	# The template is not exported, but a finished translation has the same texts.
	var pseudo = PseudoLanguage.new(TranslationServer.get_translation_object(locales[-1]))
	TranslationServer.add_translation(pseudo)
	var wanted = RegEx.create_from_string(OS.get_environment("ARCADE_TOUR"))
	var settings = TIGHTEST.merged(OTHERS) if _test.long or wanted.get_pattern() else TIGHTEST
	for locale in locales + [pseudo.locale]:
		for setting in settings:
			_setting = "%s_%s" % [locale, setting]
			if wanted.search(_setting) == null:
				continue
			_set_up(locale, settings[setting])
			await visit.call()
			await _test.tidy_up()
	TranslationServer.remove_translation(pseudo)
	_test.check(_faults.is_empty(), "\n".join([""] + _faults.values()))
	for scene in scenes.filter(_has_text):
		_test.check(scene.resource_path in _shown_scenes, "no tour shows " + scene.resource_path)


## For a text that is not translated: a player's name, a key's, or the library's error message.
func allow(text):
	_names += PseudoLanguage.plain_words_in(text)


## Checks the screen, once what fades in has had [param seconds] to do so.
func look(title, seconds = 0.3):
	# A signal that is deferred may yet begin a fade.
	await _test.frames()
	Arcade.get_node("%Curtain").advance(1.0)
	for tween in _test.get_tree().get_processed_tweens():
		tween.custom_step(seconds)
	await _test.frames(2)
	var stop = "%s_%s" % [_setting, title]
	_test.shot(stop.validate_filename())
	for fault in _check.look(_test.get_viewport()):
		_note(stop, fault[0], fault[1])
	for part in _check.parts:
		var key = [part.control.get_instance_id(), part.words]
		if part.words and not _known_texts.has(key):
			_known_texts[key] = true
			_check_language(stop, part)
			_note_scenes(part.control)


## Checks that this control is among what shows, so that a stop cannot pass by showing nothing.
func look_at(control, title, seconds = 0.3):
	await look(title, seconds)
	var is_its = func(part): return part.control == control or control.is_ancestor_of(part.control)
	if not _check.parts.any(is_its):
		_note(title, control, "does not show")


## Puts each of these texts, already translated, into a label or a button.
func look_at_each(control, texts, title):
	for index in texts.size():
		control.text = texts[index]
		await look_at(control, "%s_%d" % [title, index], 0.0)


## Shows each lesson of a game's hint box.
func look_at_lessons(hints):
	hints.process_mode = Node.PROCESS_MODE_ALWAYS
	while hints.current_lesson():
		hints.withdraw(hints.current_lesson())
	for lesson in hints.get_children().filter(func(child): return child is Prompt and child.text):
		hints.teach(lesson.name)
		await look_at(hints.box, "%s_hint_%s" % [hints.game_id, lesson.name])
		hints.withdraw(lesson.name)


## A game's pause menu, its page How to play, and its question.
func look_at_pause(menu, title):
	menu.open()
	await look_at(menu.get_node("%Menu"), title + "_pause")
	menu.get_node("%HowToPlay").pressed.emit()
	await look_at(menu.get_node("%HowToPlayPage"), title + "_how_to_play")
	menu.get_node("%HowToPlayPage/%Back").pressed.emit()
	menu.guards_restart = true
	menu.get_node("%Restart").pressed.emit()
	await look_at_question(title + "_restart")
	menu.find_child("Resume").pressed.emit()
	await _test.frames(3)


## Gives the safe answer afterwards.
func look_at_question(title):
	await _test.until(Arcade.is_asking, 1.0, "the question " + title)
	await look_at(Arcade.get_node("Dialog"), title)
	Arcade.get_node("Dialog").cancel()


## Fills a table of best scores, with the longest note that a score can have.
func fill_scores(table, label = "Normal"):
	for place in 10:
		Arcade.submit_score(table, 900_000 + place, label + "\thelped\tslowed")


## The terms of each mode of a game, and of its seed of the day and its help.
func list_terms(game):
	var choices = game.modes.map(func(mode): return {mode = mode.id})
	choices += [{mode = ArcadeTerms.DAILY}, {helped = game.help != null}]
	return choices.map(func(choice): return ArcadeTerms.new(game, choice))


## A score with points in each line that the game's results know.
func full_tally(results):
	var tally = {}
	for line in results.captions:
		tally[line] = 12_000
	return tally


func _set_up(locale, setting):
	_test.get_window().size = setting[0]
	Settings.device = setting[1]
	Settings.change("text_size", setting[2])
	Settings.change("language", locale)
	_test.same(TranslationServer.get_locale(), locale)


func _check_language(stop, part):
	if TranslationServer.get_locale() == PseudoLanguage.LOCALE:
		var plain = PseudoLanguage.plain_words_in(part.words)
		plain = plain.filter(func(word): return word not in _names)
		if plain:
			_note(stop, part.control, "is not translated: %s" % [plain.slice(0, 3)])


func _note(stop, control, fault):
	var path = String(control.get_path()).trim_prefix("/root/")
	var words = ScreenCheck.ShownText.words_of(control).left(60).replace("\n", " ")
	_faults.get_or_add([path, fault, _setting], '%s: %s %s: "%s"' % [stop, path, fault, words])


func _note_scenes(node):
	while node:
		var state = load(node.scene_file_path).get_state() if node.scene_file_path else null
		while state:
			_shown_scenes[state.get_path()] = true
			state = state.get_base_scene_state()
		node = node.get_parent()


func _has_text(scene):
	var state = scene.get_state()
	for node in state.get_node_count():
		var type = state.get_node_type(node)
		if type and TEXT_TYPES.any(func(base): return ClassDB.is_parent_class(type, base)):
			return true
	return false
