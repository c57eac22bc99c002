extends "../arcade/progress_case.gd"
## Every text of the arcade's own screens can be read whole, in every language.

const SkippedNote := preload("res://arcade/skipped_note.gd")
const BindingRow := preload("res://arcade/settings/binding_row.gd")
const Tour := preload("tour.gd")
const REFUSALS := [
	"That key belongs to the device. Press another.",
	"Only a key or a gamepad's button can be chosen.",
	"Not changed: that is a key, and this column is for a gamepad.",
	"Not changed: that is a gamepad, and this column is for keys."
]

var tour := Tour.new(self)


## The other text server breaks lines in other places.
static func applies():
	return knows_right_to_left()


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
		tour.fill_scores(id, Tour.PLAYER if game_of(id).has_named_scores else "Normal")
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
	var notice = panel.get_node("%Notice")
	var tabs = panel.get_node("%Tabs")
	for tab in tabs.get_tab_count():
		tabs.current_tab = tab
		await tour.look_at(tabs.get_tab_bar(), "settings_%d" % tab)
		for control in tabs.get_current_tab_control().find_children("*", "Control"):
			if control is BindingRow:
				await visit_binding(control, notice)
			elif control.has_signal("told") and control.is_visible_in_tree():
				control.grab_focus()
				await tour.look("settings_" + control.name)


## The longest notice that names this row. The first row also shows all the others.
func visit_binding(row, notice):
	var sticks = InputNames._stick_names()
	var names = [sticks[row.get_index() % sticks.size()], tr(row.caption)]
	row.get_node("%Gamepad").text = names[0]
	row.told.emit(tr('Not changed: %s is used for "%s". Change that first.') % names)
	await tour.look_at(notice, "settings_clash_" + row.action)
	if row.action != &"pause":
		return
	row.get_node("%Keyboard").pressed.emit()
	await tour.look_at(notice, "settings_listening")
	row._give_up()
	await tour.look_at_each(notice, REFUSALS.map(tr), "settings_refusal")


func visit_questions():
	var keeper = make("SettingsFile")
	for save in 2:
		keeper.set_value("saves", save)
		keeper.save_to("user://kept.json")
	write("user://kept.json", "{")
	Storage.open(keeper, "user://kept.json")
	tour.allow(keeper.last_error)
	await tour.look_at_question("damaged_file")
	Storage._complain(keeper)
	await tour.look_at_question("failed_save")
	DirAccess.remove_absolute("user://kept.json")
	tour.allow("user://kept.json")
	Storage.open(keeper, "user://kept.json")
	await tour.look_at_question("missing_file")
	var gone = range(12).map(func(index): return "Ladder: shell heavy_shell_" + char(97 + index))
	tour.allow(SkippedNote.list(gone))
	SkippedNote.tell(gone, self)
	await tour.look_at_question("changed_game")
	var saved = game_of("garden").saved_run.new()
	add_child(saved)
	saved.data = {version = 99}
	DirAccess.remove_absolute(saved.path)
	saved.save_to(saved.path)
	tour.allow(saved.path)
	saved.open_with_questions()
	await tour.look_at_question("newer_run")
	var browser = Arcade.get_node("Browser")
	for warn in [browser._tell_of_refusal, browser._tell_of_frame]:
		browser._told_of_refusal = false
		warn.call()
		await tour.look_at_question("browser" + warn.get_method())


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
	run.results._offer_other(tr("Try without help"), {})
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
			layer.announce(game, medal, game.modes.slice(0, 0))
			await tour.look_at(layer, "toast_%s_%s" % [game.id, medal.title])
			layer.dismiss()
		layer.announce(game, game.medals[0], game.modes)
		await tour.look_at(layer, "toast_%s_modes" % game.id)
		layer.dismiss()
