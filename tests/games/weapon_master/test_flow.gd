extends "run_case.gd"


func test_a_fight_locks_the_doors_until_it_is_won_and_an_upgrade_is_chosen():
	await reach_first_fight()
	var room = game.level
	hero.stats.make_invulnerable(60.0)
	hero.enter(room.bounds(), room.get_node("Door1").position)
	await frames(120)
	check(game.level == room and not room.get_node("Door1").is_open)
	hero.enter(room.bounds(), room.start())
	await win_fight()
	await until(game.get_node("Picker").is_visible)
	var offer = loadout.get_offer()
	await frames(50)
	shot("weapon_master_upgrades")
	same([offer.size(), get_tree().paused], [3, true])
	Hands.type(KEY_RIGHT)
	await frames(2)
	Hands.type(KEY_SPACE)
	await frames(6)
	check(loadout.get_held().back() == offer[1] and not get_tree().paused)
	check(hero.is_on_floor(), "the key that chose also jumped")
	same([room.get_node("Door1").kind, room.get_node("Door2").kind], ["trial", "fight"])
	await go_through(0)
	same(run.room_kind, "trial")


func test_presses_left_over_from_a_fight_choose_no_upgrade():
	await reach_first_fight()
	await win_fight()
	await until(game.get_node("Picker").is_visible)
	for press in 30:
		Hands.type(KEY_SPACE)
		Hands.poke(Vector2(400, 200))
		await frames()
	same(loadout.picks_left, 1)


func test_an_elite_door_leads_to_elites_and_two_upgrades():
	await start()
	while not "elite" in run.get_doors():
		run.leave(0)
	game.level.chosen_door = 1
	game.level.cleared.emit()
	await until(func(): return run.room_kind == "elite")
	var elites = get_tree().get_nodes_in_group("monsters").filter(func(each): return each.elite)
	same(elites.size(), game.level.get_node("Waves").find_children("Wave?").size())
	var plain = make(elites[0].scene_file_path, {}, null)
	check(elites[0].stats.max_health > plain.get_node("CombatStats").max_health * 2)
	plain.free()
	await frames(130)
	shot("weapon_master_elite")
	var waves = listen(game.level, ["wave_began"])
	await win_fight()
	same(waves.back().slice(1), [elites.size(), elites.size()])
	await take_first_card()
	await take_first_card()
	same([loadout.get_held().size(), get_tree().paused], [3, false])


func test_a_room_changes_behind_the_curtain():
	await start()
	var cloth = game.get_node("Hud/Cloth")
	var darkness = []
	game.child_entered_tree.connect(
		func(node): darkness.append_array([cloth.color.a] if node is Level else [])
	)
	await go_through(0)
	same(darkness, [1.0])


func test_the_keys_that_run_move_along_the_cards():
	await start()
	loadout.grant_picks(1)
	game.get_node("Rewards").offer_upgrades()
	await menu_ready()
	var visited = []
	for code in [KEY_D, KEY_D, KEY_D, KEY_A, KEY_LEFT]:
		Hands.type(code)
		await frames(2)
		visited.append(get_viewport().gui_get_focus_owner().get_index())
	same(visited, [1, 2, 2, 1, 0])


func test_a_press_hurries_a_death_and_a_boss_but_never_play():
	await reach("boss")
	var boss = get_tree().get_first_node_in_group("monsters")
	hero.enter(game.level.bounds(), boss.position + Vector2(-150, 0))
	var scenes = [func(): pass, func(): hero.stats.health = 0, kill.bind(boss)]
	for scene in scenes:
		scene.call()
		await frames(70)
		same(Feel.hurry, 1.0)
		Hands.type(KEY_X)
		await frames(2)
		check(Feel.hurry > 1.0, "scene %d was not hurried" % scenes.find(scene))
		await until(func(): return get_tree().paused or hero.can_act())
		await frames(2)
		same(Engine.time_scale, 1.0)


func test_the_last_death_ends_the_run_and_the_results_add_up_and_offer_another_difficulty():
	await start({difficulty = "hard"})
	run.award("monsters", 120_000)
	run.award("treasure", 300)
	for life in 2:
		await until(func(): return not hero.stats.is_dead() and not hero.stats.is_invulnerable())
		hero.stats.take_damage(9999)
	var results = game.get_node("Results")
	await until(results.is_visible)
	same(
		[results.get_node("%Headline").text, results.get_node("%Tally/%Total").text],
		["Game over", "0"]
	)
	await frames(25)
	same(results.get_node("%Tally/%Total").text, "120000")
	await frames(60)
	same(results.get_node("%Tally/%Total").text, "120300")
	same(results.get_node("%Tally/%MedalText").text, "Bronze medal! Silver at 300000.")
	same(Arcade.scores.get_table("weapon_master").size(), 1)
	same(results.get_node("%Other").text, "Try Normal")
	Hands.poke(results.get_node("%Other"))
	await get_tree().scene_changed
	same(get_tree().current_scene.get_node("Lives").lives, 3)


func test_pause_lists_the_controls_of_the_device_in_use():
	await start()
	Hands.type(KEY_ESCAPE)
	await frames(20)
	var controls = game.get_node("PauseMenu/%Controls")
	check(controls.is_visible_in_tree() and "Jump: Space" in controls.text, controls.text)
	shot("weapon_master_pause")
	Settings.device = Bindings.Device.TOUCH
	check("tap anywhere" in controls.text, controls.text)


func test_a_runs_seed_settles_the_dice_of_the_hero_and_the_monsters():
	var seeds = []
	for global_seed in [1, 2]:
		seed(global_seed)
		await start()
		var creatures = game.find_children("*", "CombatStats", true, false).filter(
			func(stats): return stats.get_parent() is Monster or stats == hero.stats
		)
		seeds.append(creatures.map(func(stats): return stats.random_seed))
	check(seeds[0].size() > 1 and 0 not in seeds[0])
	same(seeds[1], seeds[0])
