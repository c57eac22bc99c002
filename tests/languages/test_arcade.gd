extends "../arcade/progress_case.gd"
## Every text of the arcade's own screens can be read whole, in every language.

const Tour := preload("tour.gd")

var tour := Tour.new(self)


func test_each_game_has_a_tour():
	for folder in ResourceLoader.list_directory("res://games"):
		var path = "res://tests/languages/test_%s.gd" % folder.trim_suffix("/")
		check(ResourceLoader.exists(path), path + " is missing")


func slow_test_every_screen():
	await tour.take("res://arcade", visit)


func visit():
	await visit_title()
	for id in IDS:
		await visit_progress(id)
	await visit_settings()
	await visit_questions()
	await tour.look_at(await open("res://arcade/credits.tscn"), "credits")
	await visit_licences()
	await visit_game()
	var boot = make("res://arcade/boot.tscn", {script = null})
	get_tree().unload_current_scene()
	boot.get_node("%Message").show()
	await tour.look_at(boot, "boot")


func visit_title():
	await tour.look_at(await open(TITLE), "title")
	install("garden_v1", "user://garden.json")
	install("career_v2", CAREER)
	for id in IDS:
		tour.fill_scores(id)
	var title = await open(TITLE)
	title.find_child("FullScreen").show()
	await tour.look_at(title, "title_with_runs")
	title.get_node("%Logo").hide()
	for id in IDS:
		for card in title.get_node("%Games").get_children():
			card.free()
		title._add_card(title.single_game_scene, game_of(id))
		await tour.look_at(title, "title_of_" + id)


func visit_progress(id):
	var game = game_of(id)
	await tour.look_at(await open_modes(id), id + "_modes_locked")
	give_medals(id, game.medals.size())
	for mode in game.modes + [{id = ArcadeTerms.DAILY}]:
		tour.fill_scores(ArcadeTerms.new(game, {mode = mode.id}).table())
	Arcade.daily.record(game, Arcade.daily.today(), 900_000)
	await tour.look_at(await open_modes(id), id + "_modes")
	(await open(game.menu_scene)).find_child("Scores").pressed.emit()
	var scores = await arrive("res://arcade/progress/best_scores.tscn")
	for tab in scores.get_node("%Tabs").get_children():
		tab.button_pressed = true
		await tour.look_at(scores, "%s_scores_%d" % [id, tab.get_index()])


func visit_settings():
	var panel = await open(SETTINGS)
	var tabs = panel.get_node("%Tabs")
	for tab in tabs.get_tab_count():
		tabs.current_tab = tab
		await tour.look_at(tabs.get_tab_bar(), "settings_%d" % tab)
		for control in tabs.get_current_tab_control().find_children("*", "Control"):
			if control.get("description"):
				control.grab_focus()
				await tour.look_at(panel.get_node("%Notice"), "settings_" + control.name)
			elif control.has_node("%Patience") and control.has_signal("told"):
				await visit_binding(control, panel.get_node("%Notice"))


## Its question, and the refusal that names it.
func visit_binding(row, notice):
	row.get_node("%Keyboard").pressed.emit()
	await tour.look_at(notice, "settings_bind_" + row.action)
	row._give_up()
	var names = [Bindings.describe(row.action, Bindings.Device.GAMEPAD), tr(row.caption)]
	row.told.emit(tr('Not changed: %s is used for "%s". Change that first.') % names)
	await tour.look_at(notice, "settings_clash_" + row.action)


func visit_questions():
	var keeper = make("SettingsFile")
	for save in 2:
		keeper.set_value("saves", save)
		keeper.save_to("user://kept.json")
	write("user://kept.json", "{")
	Storage.open(keeper, "user://kept.json")
	tour.allow(keeper.last_error)
	await tour.look_at_question("damaged_file")


## The licences themselves are not translated, and are slow to lay out.
func visit_licences():
	var page = make("res://arcade/licences.tscn", {script = null})
	get_tree().unload_current_scene()
	await tour.look_at(page, "licences")
	page.free()


## What the arcade lays over a game. Each game's tour has these with that game's own words.
func visit_game():
	var game = await open(ARTILLERY, {difficulty = "easy"})
	game.process_mode = PROCESS_MODE_DISABLED
	await tour.look_at_pause(game.get_node("PauseMenu"), "arcade")
	var run = game.get_node("%ArcadeRun")
	run.finish(999_000, tour.full_tally(run.results), true)
	Arcade.get_node("MedalToast").dismiss()
	run.show_results(true, tr("Top of the ladder!"), "")
	await tour.look_at(run.results, "results", 5.0)
	var shown = run.results.get_node("%TallyScroll").get_global_rect().grow(1.0)
	check(shown.encloses(run.results.get_node("%Tally/%Medal").get_global_rect()), "the medal")
	get_tree().unload_current_scene()
	await visit_toasts()
	var hints = make("res://arcade/hints/hints.tscn")
	hints.say(tr("Press %s to hurry") % "Z")
	await tour.look_at(hints, "hint")
	hints.free()
	for latch in get_node("/root/Latches/Safe").get_children():
		latch.show()
		await tour.look_at(latch, "latch_" + latch.name)
		latch.hide()


func visit_toasts():
	var layer = Arcade.get_node("MedalToast")
	for game in IDS.map(game_of):
		for medal in game.medals:
			for modes in [game.modes.slice(0, 0), game.modes.slice(0, 1)]:
				layer.announce(game, medal, modes)
				await tour.look_at(layer, "toast_%s_%s_%d" % [game.id, medal.title, modes.size()])
				layer.dismiss()
