extends "arcade_case.gd"


## The game's seconds that pass in a real one.
func speed():
	await frames(3)
	return snappedf(Engine.time_scale, 0.001)


## The hero's height at each tick of a jump.
func jump_arc():
	var hero = (await open(WEAPON_MASTER)).get_node("Hero")
	await until(hero.is_on_floor)
	await frames(30)
	Hands.key(KEY_SPACE, true)
	while hero.is_on_floor():
		await get_tree().physics_frame
	var arc = []
	for tick in 25:
		arc.append(snappedf(hero.position.y, 0.01))
		await get_tree().physics_frame
	Hands.key(KEY_SPACE, false)
	return arc


func test_the_game_speed_slows_every_game_and_no_menu():
	Settings.change("game_speed", 0.5)
	await open(TITLE)
	same(await speed(), 1.0, "the title:")
	for path in GAMES:
		await open(path)
		same(await speed(), 0.5, path)
		await press(KEY_ESCAPE)
		same(await speed(), 1.0, "paused:")
	await open(RING)
	same(await speed(), 1.0, "the Ring's menu:")
	await open_match()
	same(await speed(), 0.5, "a career's match:")


func test_a_jump_is_the_same_at_any_speed():
	var usual = await jump_arc()
	Settings.change("game_speed", 0.5)
	same(await jump_arc(), usual)


func test_hurry_joins_the_game_speed_and_a_hit_pause_and_ends_with_the_scene():
	Settings.change("game_speed", 0.5)
	await open(GARDEN)
	Feel.hurry = 4.0
	same([Engine.time_scale, Engine.physics_ticks_per_second], [2.0, 120])
	Feel.impact(0.0, 30)
	same(await speed(), 2.0 * Feel.PAUSED_TIME_SCALE)
	await open(TITLE)
	await frames(30)
	same([Feel.hurry, await speed(), Engine.physics_ticks_per_second], [1.0, 1.0, 60])


func test_a_stored_number_is_kept_within_its_limits():
	Settings.change("game_speed", 0.0)
	Settings.change("text_size", 40.0)
	same([Settings.value("game_speed"), Settings.value("text_size")], [0.5, 1.3])


func test_the_text_size_reaches_every_label_and_button_and_goes_back():
	for path in GAMES + [RING]:
		var game = await open(path)
		get_tree().paused = true
		if path == WEAPON_MASTER:
			game.add_child(load("res://games/weapon_master/hud/number.tscn").instantiate())
		var texts = game.find_children("*", "Control", true, false).filter(
			func(node): return (node is Label or node is Button) and not node.has_method("fit")
		)
		var size_of = func(node): return node.get_theme_font_size("font_size")
		var usual = texts.map(size_of)
		Settings.change("text_size", 1.3)
		await frames(2)
		for index in texts.size():
			check(size_of.call(texts[index]) > usual[index], str(texts[index].get_path()))
		Settings.change("text_size", 1.0)
		await frames(2)
		same(texts.map(size_of), usual)
