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


## The actions of the latches that show, each of which must be down.
func latched():
	await frames(4)
	var found = []
	for latch in get_node("/root/Latches/Safe").get_children():
		same(Input.is_action_pressed(latch.action), latch.is_visible_in_tree(), latch.action)
		if latch.visible:
			found.append(String(latch.action))
	return found


func tap_shift():
	for down in [true, false]:
		Hands.key(KEY_SHIFT, down, KEY_LOCATION_LEFT)
		await frames(2)


func pull_trigger():
	for value in [0.39, 0.41, 0.39, 0.7, 0.5, 1.0, 0.9, 1.0, 0.41, 0.39, 0.41, 0.0]:
		Hands.axis(JOY_AXIS_TRIGGER_RIGHT, value)
		await frames(2)


func test_a_key_a_button_a_trigger_and_a_finger_each_toggle_the_sprint():
	var garden = await open(GARDEN)
	await tap_shift()
	same(await latched(), [], "with the setting off:")
	Settings.change("toggle_holds", true)
	var buttons = garden.find_children("*", "TouchButton")
	var button = buttons.filter(func(each): return each.action == &"garden_sprint")[0]
	var presses = [
		tap_shift,
		Hands.pad.bind(JOY_BUTTON_RIGHT_SHOULDER),
		pull_trigger,
		Hands.poke.bind(button),
	]
	for act in presses:
		for expected in [["garden_sprint"], []]:
			Settings.device = Bindings.Device.TOUCH
			await act.call()
			same(await latched(), expected, str(act))


func test_a_toggle_works_in_its_own_game_and_ends_with_a_pause_or_the_scene():
	Settings.change("toggle_holds", true)
	await open(ARTILLERY)
	await tap_shift()
	same(await latched(), ["tank_precise"])
	await press(KEY_ESCAPE)
	same(await latched(), [], "paused:")
	await tap_shift()
	await press(KEY_ESCAPE)
	same(await latched(), [], "resumed:")
	await tap_shift()
	await open(ARTILLERY)
	same(await latched(), [], "started over:")
	await open(WEAPON_MASTER)
	await tap_shift()
	same(await latched(), [], "another game:")


func test_the_ring_toggles_its_aim_in_a_round_and_its_coach_between_two():
	Settings.change("toggle_holds", true)
	await open_match()
	await press(KEY_UP)
	await press(KEY_SPACE)
	same(await latched(), ["ring_aim_high"])
	var ring = await open_interval()
	var boxing = ring.get_node("Fight").boxing
	await press(KEY_UP)
	await press(KEY_SPACE)
	same(await latched(), ["ring_coach"])
	var before = boxing.player_stamina
	await frames(60)
	check(boxing.player_stamina > before)
	ring.get_node("%Corner/%Go").pressed.emit()
	same(await latched(), [])


func test_the_dead_zone_is_for_a_gamepads_sticks_alone():
	for case in [[0.4, 0.3, false], [0.2, 0.3, true], [0.4, 0.55, true], [0.6, 0.55, false]]:
		Settings.change("stick_dead_zone", case[0])
		Hands.axis(JOY_AXIS_LEFT_X, case[1])
		await frames(2)
		same(Input.is_action_pressed(&"hero_right"), case[2], str(case))
		same(Input.is_action_pressed(&"ui_right"), case[2] and case[1] > 0.5, "menus:")
		Hands.let_go()
	check(is_equal_approx(InputMap.action_get_deadzone(&"tank_drive_left"), 0.4), "a trigger")
	Settings.device = Bindings.Device.TOUCH
	check(is_equal_approx(InputMap.action_get_deadzone(&"garden_left"), 0.4), "a touch stick")


func test_the_gardens_stick_floats_as_the_setting_says():
	Settings.change("floating_stick", true)
	var stick = (await open(GARDEN)).find_children("*", "TouchPad")[0]
	check(stick.floating)
	Settings.change("floating_stick", false)
	check(not stick.floating)


func test_keys_reach_every_row_of_accessibility_and_then_back():
	var panel = await open(SETTINGS)
	for tab in 3:
		await press(KEY_RIGHT)
	await press(KEY_DOWN)
	await press(KEY_RIGHT)
	await press(KEY_DOWN)
	await press(KEY_LEFT)
	same(
		["TextSize", "GameSpeed"].map(func(row): return panel.find_child(row + "Percent").text),
		["115%", "90%"]
	)
	check("marked" in panel.get_node("%Notice").text)
	for row in ["StickDeadZone", "ToggleHolds", "ReduceShake", "ReduceFlashing", "Back"]:
		await press(KEY_DOWN)
		same(await focused(), row)
