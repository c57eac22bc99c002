extends "progress_case.gd"


## What the day's run of a game begins with, whatever the arcade's own seed.
func opening(id, date):
	Arcade.fixed_seed += 1
	Arcade.daily.fixed_date = date
	var options = {mode = "daily", difficulty = "normal"}
	return opening_of(id, await open(game_of(id).game_scene, options))


func opening_of(id, game):
	if id == "garden":
		return [game.map.title, game.get_node("Season").random_seed]
	if id == "ring":
		var boxing = game.get_node("Fight").boxing
		return [boxing.opponent.boxer_name, boxing.random_seed]
	if id == "artillery":
		var duel = game.get_node("ArtilleryMatch")
		return [duel.get_terrain(), duel.wind]
	return [game.get_node("Run").random_seed, game.get_node("Loadout").random_seed]


func lose_with(game, score):
	game.get_node("Run").award("monsters", score)
	while game.get_node("Lives").lives > 0:
		game.get_node("Lives").lose_life()
	await until(game.get_node("Results").is_visible)


func test_today_is_the_date_in_utc_and_its_seed_never_changes():
	var utc = Time.get_date_string_from_unix_time(int(Time.get_unix_time_from_system()))
	same(Arcade.daily.today(), utc)
	same(Arcade.daily.seed_of(game_of("garden"), "2026-01-31"), 642911993)


func test_a_day_is_the_same_for_everyone_and_days_differ():
	for id in IDS:
		var firsts = {}
		for day in 5:
			var date = "2026-02-0%d" % (day + 1)
			var found = await opening(id, date)
			same(await opening(id, date), found)
			firsts[found[0]] = true
		check(firsts.size() > 1, id)


func test_it_is_always_open_and_keeps_todays_best_in_one_table_for_all_days():
	var sizes = []
	for day in 7:
		Arcade.daily.fixed_date = "2026-02-0%d" % (day + 1)
		var status = (await open_modes("weapon_master")).get_node("%Modes/Daily/%Status")
		same(status.text, Arcade.daily.fixed_date + ". No score yet today")
		await press(KEY_ENTER)
		var game = await arrive(WEAPON_MASTER)
		same(game.get_node("Run").difficulty, "normal")
		await lose_with(game, 190_000 - day)
		sizes.append(
			FileAccess.get_size(Arcade.SCORES_PATH) + FileAccess.get_size(Arcade.medals.PATH)
		)
	Arcade.daily.record(game_of("weapon_master"), Arcade.daily.today(), 5)
	var page = await open_modes("weapon_master")
	same(page.get_node("%Modes/Daily/%Status").text, "2026-02-07. Best today: 189994")
	same(Arcade.scores.get_table("weapon_master_daily")[0].label, "2026-02-01")
	same([sizes[6], held("weapon_master")], [sizes[4], []])


func test_a_run_continued_on_the_next_day_keeps_its_own():
	Arcade.daily.fixed_date = "2026-02-01"
	await begin_mode("weapon_master", "daily")
	Arcade.daily.fixed_date = "2026-02-02"
	var menu = await open(game_of("weapon_master").menu_scene)
	same(
		menu.get_node("%ContinueDetail").text,
		"Seed of 2026-02-01: Your run in Mosswood, on Normal."
	)
	await lose_with(await leave_and_continue("weapon_master"), 700)
	await frames(150)
	shot("results_daily")
	same(Arcade.scores.get_table("weapon_master_daily")[0].label, "2026-02-01")
	same(Arcade.daily.best_today(game_of("weapon_master")), 0)


func test_the_fight_of_the_day_is_one_match():
	# Biscuit's day.
	Arcade.daily.fixed_date = "2026-02-03"
	var challenge = await begin_mode("ring", "daily")
	var fight = challenge.get_node("Fight")
	fight.add_child(preload("../bots/ring_bot.gd").new())
	await until(challenge.get_node("Results").is_visible, 400.0)
	check(challenge.get_node("Fight") == fight and not FileAccess.file_exists(CAREER))
	check(Arcade.daily.best_today(game_of("ring")) == fight.boxing.points + challenge.win_points)
	var detail = challenge.get_node("Results/%Detail").text
	same(detail, "Seed of 2026-02-03: You beat Biscuit Bramwell.")


func test_play_again_after_midnight_plays_the_new_day():
	for id in IDS:
		var next_day = await opening(id, "2026-02-02")
		check(await opening(id, "2026-02-01") != next_day)
		Arcade.daily.fixed_date = "2026-02-02"
		get_tree().current_scene.get_node("Results").find_child("Again").pressed.emit()
		await get_tree().scene_changed
		await frames(2)
		same(opening_of(id, get_tree().current_scene), next_day, id)
