extends "progress_case.gd"

const GAME_SCENES := {
	garden = "res://games/garden/garden.tscn",
	ring = "res://games/ring/fight.tscn",
	weapon_master = "res://games/weapon_master/weapon_master.tscn",
	artillery = "res://games/artillery/artillery.tscn"
}
const MENUS := [
	"res://arcade/title.tscn",
	"res://arcade/credits.tscn",
	"res://arcade/progress/medals_and_modes.tscn",
	"res://arcade/settings/settings_panel.tscn",
	"res://games/garden/menu.tscn",
	"res://games/ring/ring.tscn",
	"res://games/artillery/menu.tscn",
	"res://games/weapon_master/menu.tscn"
]
## Each with the insets of its notch.
const SCREENS := {
	"4x3": [Vector2i(800, 600), Vector4.ZERO],
	"16x9": [SCREEN, Vector4.ZERO],
	"21x9": [Vector2i(1045, 448), Vector4.ZERO],
	"notch": [Vector2i(970, 448), Vector4(52, 0, 52, 20)]
}

const PHONES := [Vector2i(844, 390), Vector2i(667, 375)]


func is_shown(control):
	var node = control
	while node is CanvasItem and node.modulate.a > 0.0:
		node = node.get_parent()
	return (
		control.is_visible_in_tree()
		and not node is CanvasItem
		and not (node is CanvasLayer and not node.visible)
	)


## The outermost things that a player sees or touches on the HUD's layers.
func parts(node):
	var solid = (
		node is TouchButton
		or node is TouchPad
		or node is PanelContainer
		or node is ProgressBar
		or node is Label and node.text
	)
	if solid:
		return [node] if is_shown(node) and node.get_canvas_layer_node() else []
	return node.get_children().reduce(func(found, child): return found + parts(child), [])


func open_by_touch(path, screen):
	get_window().size = screen[0]
	SafeArea.simulated_insets = screen[1]
	Settings.device = Bindings.Device.TOUCH
	var game = await open(path)
	for meter in game.find_children("*", "ComboMeter"):
		for hit in 12:
			meter.register_hit()
	await frames(110)
	return game


func test_nothing_overlaps_or_is_cut_off_and_targets_are_48_dp():
	for screen in SCREENS:
		var size = Vector2(SCREENS[screen][0])
		var insets = SCREENS[screen][1]
		var safe = Rect2(Vector2.ZERO, size).grow_individual(
			-insets.x, -insets.y, -insets.z, -insets.w
		)
		var dp_per_pixel = 6.0 * 160.0 / size.length()
		for id in GAME_SCENES:
			var found = parts(await open_by_touch(GAME_SCENES[id], SCREENS[screen]))
			shot("layout_%s_%s" % [id, screen])
			check(found.size() >= 5)
			for part in found:
				var area = part.get_global_rect()
				var where = "%s at %s: %s" % [id, screen, part.name]
				check(safe.grow(0.5).encloses(area), where + " is cut off")
				check(area.position != safe.position, where + " has lost its place")
				check(
					(
						not part is TouchControl
						or minf(area.size.x, area.size.y) * dp_per_pixel >= 48.0
					),
					where + " is small"
				)
				for other in found.slice(0, found.find(part)):
					check(
						not area.grow(-0.5).intersects(other.get_global_rect()),
						where + " covers " + other.name
					)


func test_the_weapon_master_hud_covers_under_15_percent():
	var game = await open_by_touch(GAME_SCENES.weapon_master, SCREENS["16x9"])
	game.get_node("%Boss").show()
	game.find_child("Intro").hide()
	game.find_child("Hints").hide()
	await frames(2)
	var covered = parts(game).reduce(
		func(sum, part): return sum + part.get_global_rect().get_area(), 0.0
	)
	check(covered / (SCREEN.x * SCREEN.y) < 0.15, "it covers %d px²" % covered)


func test_all_text_is_translated_and_longer_text_stays_on_screen():
	ProjectSettings.set_setting("internationalization/pseudolocalization/expansion_ratio", 0.3)
	TranslationServer.reload_pseudolocalization()
	TranslationServer.pseudolocalization_enabled = true
	var plain_word = RegEx.create_from_string("[A-Za-z]{4}")
	for path in MENUS + GAME_SCENES.values():
		var scene = await open(path)
		await frames(100)
		shot("pseudo_" + path.get_base_dir().get_file() + path.get_file().get_basename())
		for node in scene.find_children("*", "Control", true, false):
			if (node is Label or node is Button) and node.text and is_shown(node):
				var is_language = node.name in Settings.language.list_locales()
				var is_plain = plain_word.search(node.atr(node.text)) != null
				check(is_language or not is_plain, "%s: %s" % [path, node.text])
				if node.owner and node.owner.is_in_group("doors"):
					continue
				var area = node.get_global_transform_with_canvas() * Rect2(Vector2.ZERO, node.size)
				check(
					area.position.x >= 0 and area.end.x <= SCREEN.x,
					"%s: %s is cut off" % [path, node.name]
				)
	TranslationServer.pseudolocalization_enabled = false


## Calls a test on each phone, with the largest text.
func on_each_phone(test):
	Settings.change("text_size", Settings.LIMITS.text_size[1])
	Settings.device = Bindings.Device.TOUCH
	for phone in PHONES:
		get_window().size = phone
		await test.call()


## Every text and panel under the node is whole, and on the screen or in a list that scrolls.
func check_fit(node, title):
	await frames(45)
	shot("large_%d_%s" % [get_window().size.x, title])
	var view = get_viewport().get_visible_rect().grow(0.5)
	for control in node.find_children("*", "Control", true, false):
		var has_text = (control is Label or control is Button) and control.text
		if not (has_text or control is PanelContainer) or not is_shown(control):
			continue
		var where = "%s at %s: %s" % [title, get_window().size, control.name]
		var area = control.get_global_rect()
		if is_in_list(control):
			area = Rect2(area.position.x, 0, area.size.x, 1)
		check(view.encloses(area), "%s is off the screen, at %s" % [where, area])
		check(not has_text or is_whole(control), where + " is cut short")


func is_in_list(node):
	return node != null and (node is ScrollContainer or is_in_list(node.get_parent()))


func is_whole(control):
	if control is Label and control.get_visible_line_count() < control.get_line_count():
		return false
	var points = control.get_theme_font_size("font_size")
	var font = control.get_theme_font("font")
	var needed = font.get_multiline_string_size(control.atr(control.text), 0, -1, points)
	return control.autowrap_mode != TextServer.AUTOWRAP_OFF or needed.x <= control.size.x + 0.5


func test_the_largest_text_fits_the_title():
	await on_each_phone(func(): await check_fit(await open(TITLE), "title"))
	install("garden_v1", "user://garden.json")
	install("career_v2", CAREER)
	await on_each_phone(func(): await check_fit(await open(TITLE), "title_with_runs"))


func test_the_largest_text_fits_the_settings():
	await on_each_phone(
		func():
			var panel = await open(SETTINGS)
			var tabs = panel.get_node("%Tabs")
			for tab in tabs.get_tab_count():
				tabs.current_tab = tab
				if tab == tabs.get_tab_count() - 1:
					panel.find_child("ToggleHolds").grab_focus()
				await check_fit(panel, "settings_%d" % tab)
			check(not tabs.get_tab_bar().get_offset_buttons_visible(), "a tab is out of sight")
	)


func test_the_largest_text_fits_the_credits_and_a_question():
	await on_each_phone(
		func():
			await check_fit(await open("res://arcade/credits.tscn"), "credits")
			var answers: Array[String] = ["Start over", "Keep playing"]
			Arcade.ask("Starting over ends this run. ".repeat(6), answers)
			await check_fit(Arcade.get_node("Dialog"), "dialog")
			await answer("Keep playing")
	)


func test_the_largest_text_fits_the_medals_and_modes():
	for id in IDS:
		await on_each_phone(func(): await check_fit(await open_modes(id), "modes_" + id))


func test_the_largest_text_fits_the_games_menus():
	for id in IDS:
		var menu = game_of(id).menu_scene
		await on_each_phone(func(): await check_fit(await open(menu), "menu_" + id))


func test_the_largest_text_fits_the_pause_menu():
	for id in GAME_SCENES:
		await on_each_phone(
			func():
				var menu = (await open(GAME_SCENES[id])).get_node("PauseMenu")
				menu.open()
				await check_fit(menu, "pause_" + id)
		)


func test_the_largest_text_fits_the_results():
	var tally = {}
	for line in 6:
		tally["Points of kind %d" % line] = 2000
	for id in ["garden", "weapon_master", "artillery"]:
		for place in 10:
			Arcade.submit_score(id, 12000 + place, "Normal")
		await on_each_phone(
			func():
				var game = await open(GAME_SCENES[id])
				var run = game.find_children("*", "ArcadeRun")[0]
				run.finish(12345, tally, true, id == "garden")
				run.show_results(true, "Harvest home!", "You sold 1500 of the 1200 you needed.")
				await frames(150)
				await check_fit(run.results, "results_" + id)
		)
