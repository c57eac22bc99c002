extends "run_case.gd"
## The short version of `cargo xtask playtest weapon_master`.


func slow_test_the_skilled_bot_wins_normal_with_two_fingers_as_its_numbers_grow():
	Hands.poke((await open(MENU)).find_child("Normal"), 0)
	await get_tree().scene_changed
	adopt(get_tree().current_scene)
	var fingers = {}
	var note_finger = func(event): fingers[event.get("index")] = true
	get_window().window_input.connect(note_finger)
	var blows = [[], [], []]
	rack.hit_landed.connect(
		func(_target, damage, _critical): blows[run.region_index].append(damage)
	)
	game.get_node("ComboMeter").combo_changed.connect(shoot_combo)
	add_child(Film.new("run", 24, 600))
	game.add_child(Playtest.new_bot("skilled"))
	await until(game.get_node("Results").is_visible, 1500.0)
	get_window().window_input.disconnect(note_finger)
	same(game.get_node("Results/%Headline").text, "Victory!", "in %s:" % run.room)
	same(Arcade.scores.get_table("weapon_master")[0].label, "Normal")
	same(
		["bosses_beaten", "runs_won"].map(func(feat): return Arcade.medals.best(game.game, feat)),
		[3, 1]
	)
	fingers.erase(null)
	same(fingers.size(), 2)
	check(run.seconds > 600.0 and run.seconds < 1200.0, "it took %d s" % run.seconds)
	# The very first may be a critical hit.
	var opening = blows[0].slice(0, 9)
	opening.sort()
	check(opening[4] < 1000 and blows[2].max() > 5000, "%d to %d" % [opening[4], blows[2].max()])
	check(blows[2].count(9999) < blows[2].size() * 0.1, "the cap is not rare")
	await frames(180)
	shot("weapon_master_results")


func shoot_combo(combo):
	if combo == 9:
		await frames(9)
		shot("weapon_master_%d_%d" % [run.region_index, run.step])


func slow_test_the_novice_gets_through_the_first_region_on_easy_without_mouse_emulation():
	Input.emulate_mouse_from_touch = false
	await start({difficulty = "easy"})
	game.add_child(Playtest.new_bot("novice"))
	var deaths = listen(hero.stats, ["died"])
	await until(func(): return run.region_index == 1, 480.0)
	same(deaths, [])


func slow_test_lazy_bots_lose_on_normal():
	for bot in ["mash", "skip", "dagger_only", "roll_spam"]:
		var result = await Playtest.play(self, bot, "normal")
		same([result.won, result.finished], [false, true], bot)
		Hands.let_go()
