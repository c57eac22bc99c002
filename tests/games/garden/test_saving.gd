extends "season_case.gd"

const FIXTURE := "res://tests/fixtures/garden_v1.json"


## Sends the app to the background, and returns what it saved.
func save_in_background():
	get_tree().root.propagate_notification(NOTIFICATION_APPLICATION_PAUSED)
	return FileAccess.get_file_as_string(SAVE)


## As after a kill: whatever was written later is lost.
func continue_from(file):
	await open("res://arcade/title.tscn")
	write(SAVE, file)
	var button = (await open(MENU)).find_child("Continue")
	check(button.is_visible_in_tree() and button.has_focus(), "there is nothing to continue")
	Hands.type(KEY_ENTER)
	await get_tree().scene_changed
	if get_tree().current_scene.scene_file_path == GAME:
		adopt(get_tree().current_scene)
	await frames(3)


## No hit in the Garden is rolled, so the seed that a state draws plays no part.
func state_of(stats):
	return stats.get_state().merged({dice = null}, true)


func facts():
	var things = (plants() + animals() + [gardener]).map(
		func(thing): return [thing.scene_file_path, thing.position, state_of(thing.stats)]
	)
	var growths = plants().map(func(plant): return plant.growth.get_state())
	return [clock.get_state(), season.get_state(), things, growths, planter.selected]


## From the pause menu, with hands off, up to the next market at most.
func future():
	game.get_node("PauseMenu").find_child("Resume").pressed.emit()
	var moments = []
	for look in 6:
		await frames(150)
		moments.append(facts())
	return moments


func slow_test_a_season_killed_at_any_moment_has_the_same_future():
	Arcade.fixed_seed = 2
	for moment in [[1, 8], [4, 22], [7, 23]]:
		await start({map = "terraces"})
		while season.day < moment[0]:
			season.give(planter.species[0], 24)
			await reach_market()
			await leave_market()
		planter.species.map(func(species): season.give(species, 4))
		var bot = Playtest.new_bot("sprawler")
		game.add_child(bot)
		await until(func(): return clock.hour == moment[1], 150.0)
		await frames(37)
		bot.free()
		Hands.let_go()
		game.get_node("Rest").is_resting = false
		var file = save_in_background()
		var before = facts()
		var foreseen = await future()
		check(foreseen[-1] != before and (moment[0] == 1 or before[2].size() > 20))
		await continue_from(file)
		check(facts() == before, "the moment differs on day %d" % moment[0])
		check(await future() == foreseen, "the future differs on day %d" % moment[0])


func test_a_kill_without_warning_loses_three_hours_at_most():
	await start()
	await until(func(): return clock.hour == 11, 40.0)
	wait_for_saves()
	await continue_from(FileAccess.get_file_as_string(SAVE))
	same(clock.get_time_text(), "09:00")


func test_the_market_reopens_with_what_was_bought():
	await start()
	await reach_market()
	game.get_node("Market/%Cards").get_child(0).pressed.emit()
	var coins = season.coins
	await continue_from(save_in_background())
	check(coins < season.least_coins)
	same([game.get_node("Market").visible, season.coins], [true, coins])


func test_start_over_keeps_the_map_and_does_not_resume():
	await start({map = "crater", difficulty = "hard"})
	clock.advance_to(12)
	await continue_from(save_in_background())
	game.get_node("PauseMenu/%Restart").pressed.emit()
	Arcade.get_node("Dialog/%Answers").get_child(0).pressed.emit()
	await get_tree().scene_changed
	adopt(get_tree().current_scene)
	same([game.map.name, season.difficulty, clock.hour], [&"Crater", "hard", 6])


func test_a_season_of_format_1_opens_whole():
	await continue_from(FileAccess.get_file_as_string(FIXTURE))
	same([season.day, clock.get_time_text(), season.sold, season.beds], [3, "20:22", 594, 1])
	same([plants().size(), animals().size(), season.get_raids().size()], [36, 4, 2])
	same(season.get_stock(planter.species[0]), 1)


func test_a_season_keeps_the_goal_that_it_began_with():
	var old = FileAccess.get_file_as_string(FIXTURE).replace('"meadow"', '"terraces"')
	await continue_from(old)
	same(season.goal, 1690)
	await continue_from(save_in_background())
	same(season.goal, 1690)
	await start({map = "terraces", difficulty = "hard"})
	check(season.goal > 1690)


func test_a_season_that_does_not_fit_says_why_and_stays_on_disk():
	var stored = FileAccess.get_file_as_string(FIXTURE)
	var faults_to_make = [
		['"meadow"', '"../menu"', "../menu"],
		['"courage"', '"valour"', "damaged"],
		['"night"', '"noon"', "noon"],
	]
	for fault in faults_to_make:
		var broken = stored.replace(fault[0], fault[1])
		await continue_from(broken)
		await until(Arcade.is_asking)
		check(fault[2] in Arcade.get_node("Dialog/%Message").text, fault[2])
		Arcade.get_node("Dialog").cancel()
		await frames(5)
		same(FileAccess.get_file_as_string(SAVE), broken)


func test_a_seed_gives_the_same_night_however_often_it_is_paused():
	var nights = []
	for pauses in [0, 5]:
		await start()
		clock.advance_to(20)
		for pause in pauses:
			await frames(60)
			Hands.type(KEY_P)
			await frames(7)
			Hands.type(KEY_P)
		await until(func(): return clock.hour == 22, 20.0)
		nights.append(facts())
	check(animals().size() > 0 and nights[0] == nights[1])
