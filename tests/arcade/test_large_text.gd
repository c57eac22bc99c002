extends "progress_case.gd"
## The shell's pages fit a small phone with the largest text.


func _ready():
	super()
	get_window().size = Vector2i(667, 375)
	Settings.change("text_size", Settings.LIMITS.text_size[1])


func check_fit(page, what):
	await frames(10)
	var whole = get_viewport().get_visible_rect().grow(0.5)
	for part in page.find_children("*", "Container", true, false):
		if part.is_visible_in_tree() and part.get_parent() is CenterContainer:
			check(whole.encloses(part.get_global_rect()), "%s is %s" % [what, part.size])


func test_each_games_menu_medals_and_scores_fit():
	for id in IDS:
		for score in 5:
			Arcade.submit_score(id, 900_000 + score, "WWWWWWWWWWWWWWWW\tslowed")
		await check_fit(await open_modes(id), id + "'s medals")
		var menu = await open(game_of(id).menu_scene)
		await check_fit(menu, id + "'s menu")
		menu.find_child("Scores").pressed.emit()
		await check_fit(await arrive("res://arcade/progress/best_scores.tscn"), id + "'s scores")


func test_each_pause_menu_fits():
	for path in GAMES:
		var menu = (await open(path)).get_node("PauseMenu")
		menu.goal = "Win."
		menu.open()
		await check_fit(menu, path)


func test_the_fullest_results_fit_and_end_on_the_medal():
	for score in 5:
		Arcade.submit_score("artillery", 900_000 + score, "Normal\thelped\tslowed")
	var run = (await open(ARTILLERY, {difficulty = "easy"})).get_node("%ArcadeRun")
	var tally = {}
	for line in 8:
		tally["Line %d" % line] = 9000
	run.finish(72_000, tally, false)
	run.results.get_node("%HelpRow").show()
	run.show_results(false, "Out of tanks", "That is how it went. ".repeat(6))
	await frames(200)
	shot("fullest_results")
	await check_fit(run.results, "the results")
	var shown = run.results.get_node("%TallyScroll").get_global_rect().grow(1.0)
	check(shown.encloses(run.results.get_node("%Tally/%Medal").get_global_rect()))
