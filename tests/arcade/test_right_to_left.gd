extends "arcade_case.gd"

var home_locale = TranslationServer.get_locale()


static func applies():
	return knows_right_to_left()


func _exit_tree():
	TranslationServer.set_locale(home_locale)


## By path, where each control of a game is and which way it runs, less those of its menus.
func layout(path, locale):
	TranslationServer.set_locale(locale)
	var game = await open(path)
	await frames(5)
	var found = {}
	for control in game.find_children("*", "Control", true, false):
		if control.is_visible_in_tree():
			found[game.get_path_to(control)] = [control.get_global_rect(), control.is_layout_rtl()]
	return found


func test_nothing_in_a_game_is_mirrored():
	Settings.device = Bindings.Device.TOUCH
	for path in GAMES:
		var english = await layout(path, "en")
		var arabic = await layout(path, "ar")
		check(english.size() > 15)
		for control in english:
			same(arabic.get(control), english[control], "%s in %s:" % [control, path])


## Text without a letter runs as the language does, which turns "0 / 50" round and "<" into ">".
func test_figures_and_key_names_read_from_the_left():
	Settings.change("garden_use.keyboard", "key %d 0" % KEY_LESS)
	var figures = RegEx.create_from_string(r"^[^A-Za-z]*[ <>][^A-Za-z]*$")
	for path in GAMES + ["res://arcade/settings/settings_panel.tscn"]:
		for node in (await open(path)).find_children("*", "Control", true, false):
			if (node is Label or node is Button) and figures.search(node.text):
				same(node.text_direction, Control.TEXT_DIRECTION_LTR, node.text)


func test_menus_follow_the_language():
	TranslationServer.set_locale("ar")
	for path in files("res://arcade", ".tscn") + files("res://games", ".tscn"):
		var scene = make(path, {}, null)
		var is_screen = scene.find_child("Centre") != null
		scene.free()
		if is_screen:
			for button in (await open(path)).find_children("*", "Button"):
				var is_on_hud = button.focus_mode == Control.FOCUS_NONE and not button.disabled
				check(is_on_hud or button.is_layout_rtl(), "%s in %s" % [button.name, path])
