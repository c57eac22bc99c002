extends "progress_case.gd"
## The tables of scores, and the marks in them.

const SCORES := "res://arcade/progress/best_scores.tscn"


func open_scores(id):
	Hands.poke((await open(game_of(id).menu_scene)).find_child("Scores"))
	return await arrive(SCORES)


func finish(game, score):
	var run = game.get_node("%ArcadeRun")
	run.finish(score, {}, false)
	run.show_results(false, "Over", "")
	return run.results


func test_every_table_opens_from_its_games_menu():
	for id in IDS:
		var tables = [id, id + "_daily"]
		if id == "garden":
			tables.insert(1, "garden_endless")
		tables += game_of(id).modes.map(func(mode): return id + "_" + mode.id)
		for table in tables:
			Arcade.submit_score(table, 70, table)
		var page = await open_scores(id)
		for table in tables:
			same(rows_of(page), [["1.", "70", table]])
			await press(KEY_DOWN)
		await menu_ready()
		Hands.poke(page.get_node("%Tabs").get_child(0))
		await frames(3)
		same(rows_of(page)[0][2], id)
		await press(KEY_ESCAPE)
		await arrive(game_of(id).menu_scene)


func test_an_old_file_of_scores_shows_whole():
	install("scores_v1", Arcade.SCORES_PATH)
	await Arcade.load_scores()
	same(rows_of(await open_scores("garden"))[0].slice(0, 2), ["1.", "7400"])


func test_a_slow_moment_marks_its_run_after_continue_but_not_the_next_run():
	await open(ARTILLERY, {difficulty = "easy"})
	Settings.change("game_speed", 0.8)
	await frames(3)
	Settings.change("game_speed", 1.0)
	var results = finish(await leave_and_continue("artillery"), 900)
	results.find_child("Again").pressed.emit()
	await get_tree().scene_changed
	await frames(3)
	results = finish(get_tree().current_scene, 500)
	same(rows_of(results), [["1.", "900", "Easy, slowed"], ["> 2.", "500", "Easy"]])
	var german = Translation.new()
	german.locale = TranslationServer.get_locale()
	german.add_message("Easy", "Leicht")
	german.add_message("slowed", "verlangsamt")
	TranslationServer.add_translation(german)
	same(rows_of(await open_scores("artillery"))[0][2], "Leicht, verlangsamt")
	TranslationServer.remove_translation(german)


func test_a_slow_fight_marks_its_career_but_not_the_next():
	for speed in [0.5, 1.0]:
		Settings.change("game_speed", speed)
		var ring = await open_match()
		await frames(3)
		Settings.change("game_speed", 1.0)
		await Arcade.load_scores()
		ring = await open(RING)
		var career = ring.get_node("%BoxingCareer")
		career.set_state(career.get_state().merged({points = 100}, true))
		ring.get_node("%Records").submit_score()
	var labels = rows_of(await open_scores("ring")).map(func(row): return row[2])
	same(labels, ["Lil Mac, slowed", "Lil Mac"])
