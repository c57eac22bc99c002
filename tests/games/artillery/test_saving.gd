extends "duel_case.gd"
## A ladder that is left goes on from where it stood.


func continue_from_menu():
	var menu = await open(MENU)
	var detail = menu.get_node("%ContinueDetail").text
	menu.find_child("Continue").pressed.emit()
	await get_tree().scene_changed
	adopt(get_tree().current_scene)
	return detail


func next_two_landings():
	var heard = listen(duel, ["shot_landed", "tank_damaged"])
	await until(is_players_turn, 30.0)
	return heard + [duel.get_terrain(), duel.wind, left.stats.health, right.stats.health]


func test_a_ladder_left_with_a_shell_in_the_air_has_the_same_future():
	await begin({difficulty = "hard"})
	await win_rounds(1)
	await leave_shop()
	left.meter.power = 77.0
	duel.fire(-45.0, 77.0)
	await frames(30)
	Arcade.leaving.emit()
	wait_for_saves()
	var saved = FileAccess.get_file_as_string(SAVE)
	var future = await next_two_landings()
	await open(MENU)
	write(SAVE, saved)
	same(await continue_from_menu(), "Rival 2, Granny Skittle, on Hard.")
	same([duel.phase, ladder.difficulty, left.meter.power], ["flying", "hard", 77.0])
	same(game.get_node("%Sky").texture, ladder.get_rival().home.sky)
	same(await next_two_landings(), future)


func test_a_ladder_left_in_the_shop_opens_there_with_what_was_bought():
	await begin()
	ladder.win_coins = 100
	await win_rounds(3)
	game.get_node("Shop/%Cards/Dart/Buy").pressed.emit()
	var coins = ladder.coins
	await continue_from_menu()
	same([is_shopping(), ladder.coins], [true, coins])
	await leave_shop()
	same([duel.round_number, duel.get_wins(0), duel.get_ammo(0, shell_named("Dart"))], [2, 1, 2])


func test_a_purchase_is_put_back_after_continue():
	await begin()
	ladder.win_coins = 100
	await win_rounds(1)
	game.get_node("Shop/%Cards/Dart/Buy").pressed.emit()
	await continue_from_menu()
	check(ladder.put_back())
	same([ladder.coins, ladder.get_stock(duel.shells[shell_named("Dart")])], [100, 0])


func test_a_match_of_0_2_0_with_an_early_rival_stays_the_best_of_three():
	var stored = FileAccess.get_file_as_string("res://tests/fixtures/artillery_v1.json")
	stored = stored.replace('"rung": 4', '"rung": 0')
	var wins = RegEx.create_from_string('"wins": \\[[^\\]]*\\]')
	write(SAVE, wins.sub(stored, '"wins": [0, 0]').replace('"wins_before": 1', '"wins_before": 0'))
	await continue_from_menu()
	same([ladder.get_rival().id, duel.get_rounds_needed()], [&"private_puddle", 2])
	for beaten in [0, 1, 2]:
		await win_rounds(1)
		same(ladder.rivals_beaten, beaten)


func test_a_ladder_killed_after_its_last_dart_continues_with_a_shell_that_fires():
	await begin()
	ladder.win_coins = 100
	await win_rounds(1)
	game.get_node("Shop/%Cards/Dart/Buy").pressed.emit()
	await leave_shop()
	for dart in 2:
		await until(is_players_turn, 20.0)
		duel.fire(-70.0, 30.0, shell_named("Dart"))
	await until(is_players_turn, 20.0)
	await frames(2)
	wait_for_saves()
	var saved = FileAccess.get_file_as_string(SAVE)
	await open(MENU)
	write(SAVE, saved)
	await continue_from_menu()
	same(text("Shell"), "Plain shell")


func test_start_over_asks_first_in_each_game_with_a_run():
	for id in ["garden", "weapon_master", "artillery"]:
		var scene = await open(load("res://games/%s/game.tres" % id).game_scene)
		scene.get_node("PauseMenu").open()
		scene.get_node("PauseMenu/%Restart").pressed.emit()
		await until(Arcade.is_asking, 1.0)
		Hands.type(KEY_ESCAPE)
		await frames(5)
		check(is_instance_valid(scene) and get_tree().paused, id)


func test_a_finished_ladder_cannot_be_continued():
	await begin()
	ladder.rivals = ladder.rivals.slice(0, 1)
	await win_rounds(1)
	Arcade.leaving.emit()
	check(not (await open(MENU)).get_node("%ContinueRow").visible)


func test_a_ladder_of_version_1_opens_and_is_played_on():
	write(SAVE, FileAccess.get_file_as_string("res://tests/fixtures/artillery_v1.json"))
	same(await continue_from_menu(), "Rival 5, Cinder Sal, on Normal.")
	check(ladder.score > 0 and game.get_node("%Flames").get_child_count() > 0)
	add_bot()
	await until(is_shopping, 300.0)


func test_a_save_that_does_not_fit_is_kept_and_the_player_is_told():
	var stored = FileAccess.get_file_as_string("res://tests/fixtures/artillery_v1.json")
	var damaged = stored.replace('"phase": "round"', '"phase": "dancing"')
	write(SAVE, damaged)
	Arcade.go(GAME, {resume = true})
	await until(Arcade.is_asking)
	check("dancing" in Arcade.get_node("Dialog/%Message").text)
	Arcade.get_node("Dialog").cancel()
	same(FileAccess.get_file_as_string(SAVE), damaged)
