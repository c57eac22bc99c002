extends "run_case.gd"


## Sends the app to the background and kills it there: what it writes later is lost.
func background_and_kill():
	get_tree().root.propagate_notification(NOTIFICATION_APPLICATION_PAUSED)
	var file = FileAccess.get_file_as_string(SAVE)
	await open("res://arcade/title.tscn")
	write(SAVE, file)


func press_continue():
	var button = (await open(MENU)).find_child("Continue")
	check(button.is_visible_in_tree() and button.has_focus(), "there is nothing to continue")
	shot("weapon_master_continue")
	Hands.type(KEY_ENTER)
	await get_tree().scene_changed
	if get_tree().current_scene.scene_file_path == GAME:
		adopt(get_tree().current_scene)


func facts():
	return [
		run.room,
		run.difficulty,
		run.get_tally(),
		hero.stats.health,
		hero.stats.max_health,
		hero.footing,
		rack.selected,
		range(4).map(rack.has_aura),
		game.get_node("Lives").lives,
		game.get_node("Scoreboard").score,
		loadout.get_held().map(func(upgrade): return upgrade.id),
		loadout.get_offer().map(func(upgrade): return upgrade.id),
		game.level.describe(),
	]


func test_a_game_killed_at_any_moment_goes_on_as_it_was():
	await start({difficulty = "hard"})
	for seconds in [9, 31, 17, 23, 40, 12, 35]:
		game.add_child(Playtest.new_bot("skilled"))
		await frames(seconds * 60)
		await until(func(): return not hero.stats.is_dead())
		var before = facts()
		await background_and_kill()
		Hands.let_go()
		await press_continue()
		same(facts(), before, "after %d s:" % seconds)
	check(run.step >= 3, "the run did not go on")


func test_an_upgrade_that_was_not_chosen_yet_is_offered_again():
	await reach_first_fight()
	await win_fight()
	await background_and_kill()
	await press_continue()
	await take_first_card()
	same([loadout.get_held().size(), game.level.get_node("Door1").is_open], [2, true])


func test_a_hero_killed_as_the_game_was_comes_back_with_one_life_less():
	await start()
	hero.stats.take_damage(9999)
	await background_and_kill()
	await press_continue()
	same([hero.stats.health, game.get_node("Lives").lives], [5000, 2])


func test_leaving_by_the_pause_menu_saves_and_start_over_does_not_resume():
	await reach_first_fight()
	await open("res://arcade/title.tscn")
	await press_continue()
	same(run.step, 1)
	game.get_node("PauseMenu/%Restart").pressed.emit()
	Arcade.get_node("Dialog/%Answers").get_child(0).pressed.emit()
	await get_tree().scene_changed
	same(get_tree().current_scene.get_node("Run").step, 0)


func test_a_new_run_asks_before_it_ends_the_saved_one():
	await reach_first_fight()
	var menu = await open(MENU)
	menu.find_child("Easy").pressed.emit()
	await frames(2)
	Hands.type(KEY_ESCAPE)
	await frames(5)
	check(get_tree().current_scene == menu and not Arcade.is_asking())


func test_a_run_that_has_ended_cannot_be_continued():
	await start()
	game.get_node("Lives").lives = 1
	hero.stats.take_damage(9999)
	await background_and_kill()
	check(not (await open(MENU)).find_child("Continue").is_visible_in_tree())


func test_a_run_that_cannot_be_continued_says_why_and_stays_on_disk():
	var stored = FileAccess.get_file_as_string("res://tests/fixtures/weapon_master_v1.json")
	for fault in [["levels/", "gone/", "gone/"], ['"playing"', '"dancing"', "dancing"]]:
		var broken = stored.replace(fault[0], fault[1])
		write(SAVE, broken)
		await press_continue()
		await until(Arcade.is_asking)
		check(fault[2] in Arcade.get_node("Dialog/%Message").text, fault[2])
		Arcade.get_node("Dialog").cancel()
		await frames(5)
		same(FileAccess.get_file_as_string(SAVE), broken)


func test_the_run_of_a_newer_version_is_reported_and_kept():
	var newer = make("ArcadeSave", {data = {version = 2}})
	newer.save_to(SAVE)
	var stored = FileAccess.get_file_as_string(SAVE)
	for answer in [[1, SAVE], [0, SAVE + ".kept-1"]]:
		await open(MENU)
		check("newer version" in Arcade.get_node("Dialog/%Message").text)
		Arcade.get_node("Dialog/%Answers").get_child(answer[0]).pressed.emit()
		await start()
		same(FileAccess.get_file_as_string(answer[1]), stored)
	check(FileAccess.file_exists(SAVE))


func test_a_run_of_version_1_opens_whole():
	write(SAVE, FileAccess.get_file_as_string("res://tests/fixtures/weapon_master_v1.json"))
	var stored = make("ArcadeSave")
	stored.load_from(SAVE)
	await press_continue()
	same(game.level.describe(), stored.data.remaining)
	for keeper in ["Run", "Loadout", "Lives", "Scoreboard", "WeaponRack", "LootTable"]:
		same(game.get_node(keeper).get_state(), stored.data.states[keeper], keeper)
