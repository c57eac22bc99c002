extends "run_case.gd"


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
		remaining(),
		game.level.checkpoint(),
		lying(),
	]


func lying():
	var pickups = get_tree().get_nodes_in_group("pickups")
	var left = pickups.filter(func(pickup): return not pickup.is_queued_for_deletion())
	return left.map(func(pickup): return [pickup.scene_file_path.get_file(), pickup.position])


func slow_test_a_game_killed_at_any_moment_goes_on_as_it_was():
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


func test_a_boss_keeps_his_wounds_unless_the_hero_died():
	await reach("boss")
	for dies in [false, true]:
		get_tree().get_first_node_in_group("monsters").stats.health = 777
		if dies:
			hero.stats.health = 0
		await background_and_kill()
		await press_continue()
		var boss = get_tree().get_first_node_in_group("monsters").stats
		same(boss.health, boss.max_health if dies else 777)


func test_a_checkpoint_is_kept():
	await reach("trial")
	var checkpoint = await reach_checkpoint()
	await background_and_kill()
	await press_continue()
	same(game.level.get_node("Checkpoint1/Sprite").animation, &"lit")
	hero.stats.health = 0
	await until(func(): return not hero.stats.is_dead())
	check(hero.position.distance_to(checkpoint) < 4, "after a death")
	hero.stats.health = 0
	await background_and_kill()
	await press_continue()
	check(hero.position.distance_to(checkpoint) < 4, "after Continue from a death")


func test_drops_lie_where_they_lay_until_they_are_picked_up():
	await start()
	game.get_node("LootTable").ration_chance = 0.5
	game.get_node("LootTable").potion_chance = 0.499
	for monster in get_tree().get_nodes_in_group("monsters").slice(0, 2):
		kill(monster)
	await frames(90)
	var before = lying()
	same(before.size(), 2)
	await background_and_kill()
	await press_continue()
	same(lying(), before)
	hero.stats.health = 100
	hero.enter(game.level.bounds(), before[0][1])
	await until(func(): return hero.stats.health > 100)
	await background_and_kill()
	await press_continue()
	same(lying().size(), 1)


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
	for fault in [['"footing"', '"wings"', "damaged"], ['"playing"', '"dancing"', "dancing"]]:
		var broken = stored.replace(fault[0], fault[1])
		write(SAVE, broken)
		await press_continue()
		await until(Arcade.is_asking)
		check(fault[2] in Arcade.get_node("Dialog/%Message").text, fault[2])
		Arcade.get_node("Dialog").cancel()
		await frames(5)
		same(FileAccess.get_file_as_string(SAVE), broken)


func test_the_run_of_a_newer_version_is_reported_and_kept():
	var newer = make("ArcadeSave", {data = {version = 3}})
	newer.save_to(SAVE)
	var stored = FileAccess.get_file_as_string(SAVE)
	for answer in [[1, SAVE], [0, SAVE + ".kept-1"]]:
		await open(MENU)
		check("newer version" in Arcade.get_node("Dialog/%Message").text)
		Arcade.get_node("Dialog/%Answers").get_child(answer[0]).pressed.emit()
		await start()
		same(FileAccess.get_file_as_string(answer[1]), stored)
	check(FileAccess.file_exists(SAVE))


func continue_fixture(version):
	var fixture = "res://tests/fixtures/weapon_master_v%d.json" % version
	write(SAVE, FileAccess.get_file_as_string(fixture))
	var stored = make("ArcadeSave")
	stored.load_from(SAVE)
	await press_continue()
	var halved = {}
	for path in stored.data.remaining:
		halved[path] = floori(stored.data.remaining[path] / 2.0)
	same([remaining(), hero.footing], [halved, stored.data.footing])
	for keeper in ["Run", "Loadout", "Lives", "Scoreboard", "WeaponRack", "LootTable"]:
		var state = game.get_node(keeper).get_state()
		for key in stored.data.states[keeper].keys().filter(func(each): return each != "version"):
			var value = state[key]
			if key == "visited":
				value = value.map(ResourceUID.ensure_path)
			same(value, stored.data.states[keeper][key], keeper)
	var health = stored.data.states["Hero/CombatStats"].vitals.health.pool
	same([hero.stats.health, hero.stats.max_health], [int(health.value), int(health.max)])


func test_a_run_of_version_1_opens_whole():
	await continue_fixture(1)
	same([game.level.checkpoint(), lying()], [game.level.start(), []])


func test_a_run_of_version_2_opens_whole():
	await continue_fixture(2)
	same(game.level.checkpoint(), game.level.get_node("Checkpoint1").position)
	same(lying().map(func(drop): return drop[0]), ["potion.tscn"])
