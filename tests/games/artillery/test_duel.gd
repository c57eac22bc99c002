extends "duel_case.gd"
## One round: the controls, the HUD, the camera and the shells.


func test_two_players_play_a_match_by_touch_which_is_neither_scored_nor_saved():
	await begin({two_players = true})
	add_bot(true)
	await until(func(): return game.get_node("Results").visible, 900.0)
	same(maxi(duel.get_wins(0), duel.get_wins(1)), 2)
	Arcade.leaving.emit()
	same([Arcade.scores.get_best("artillery"), FileAccess.file_exists(SAVE)], [0, false])


func test_shift_and_alt_turn_finely_and_the_meter_accelerates():
	for fine in [KEY_SHIFT, KEY_ALT]:
		await begin()
		for code in [fine, KEY_RIGHT, KEY_UP]:
			Hands.key(code, true)
		await frames(40)
		Hands.key(KEY_RIGHT, false)
		await frames(20)
		Hands.let_go()
		await frames(2)
		near(left.aim.angle, -45.0 + 1.0 + 21.0, 1.6)
		near(left.meter.power, 50.0 + 9.156, 0.5)


func test_a_tap_turns_one_degree_and_a_held_key_turns_at_full_speed():
	await begin()
	for case in [[KEY_LEFT, 5, 46], [KEY_LEFT, 10, 47], [KEY_RIGHT, 2, 46], [KEY_RIGHT, 24, 15]]:
		Hands.key(case[0], true)
		await frames(case[1])
		Hands.let_go()
		await frames(3)
		near(left.aim.get_display_angle(), case[2], 3 if case[1] > 12 else 0)


## Returns the frames from a shot to the player's next turn.
func wait_with(each_frame):
	await begin()
	Hands.key(KEY_SPACE, true)
	await frames(6)
	var waited = 0
	while not is_players_turn():
		waited += 1
		each_frame.call(waited)
		await frames()
	for frame in 60:
		each_frame.call(waited + frame)
		await frames()
	Hands.let_go()
	same([duel.phase, duel.turn, Feel.hurry], ["aiming", 0, 1.0])
	return waited


func test_a_hold_a_tap_or_many_presses_hurry_the_wait_and_fire_nothing():
	var patient = await wait_with(func(_frame): Hands.let_go())
	var hold = func(_frame): pass
	var mash = func(frame): Hands.key(KEY_SPACE, frame % 12 < 4)
	var tap = func(frame):
		Hands.key(KEY_SPACE, false)
		Hands.finger(0, Vector2(400, 250) if frame == 20 else null)
	for way in [hold, mash, tap]:
		check(await wait_with(way) < patient / 2.0)


func test_the_gauge_stays_with_the_player_and_a_rivals_turn_is_short():
	await begin()
	Hands.type(KEY_SPACE)
	await until(func(): return duel.turn == 1, 10.0)
	await until(func(): return duel.phase == "flying", 2.5)
	check(right.meter.get_display_power() != 50)
	same([text("PowerGauge/%Power"), text("PowerGauge/%Angle")], ["Power 50", "Angle 45"])


func test_a_drag_moves_the_aim_by_as_much_as_the_finger_for_either_tank():
	await begin({two_players = true})
	for tank in [left, right]:
		await until(is_players_turn, 20.0)
		var start = Vector2(400, 300)
		var along = Vector2(tank.facing(), -1.0).normalized()
		for place in [start, start + along * 30.0, null]:
			Hands.finger(0, place)
			await frames(2)
		near(tank.meter.power, 60.0, 0.01)
		near(tank.aim.angle, -45.0, 0.01)
		for place in [start, start + Vector2(-900.0 * tank.facing(), 0.0), null]:
			Hands.finger(0, place)
			await frames(2)
		same([tank.aim.angle, duel.phase], [-70.0, "aiming"])
		duel.fire(-70.0, 30.0)


func test_the_range_is_told_only_roughly():
	await begin()
	var hud = game.get_node("%ArtilleryHud")
	var gap = duel.get_tank_position(1).x - duel.get_tank_position(0).x
	var words = {99.0: "Short range", 101.0: "Mid range", 134.0: "Mid range", 136.0: "Long range"}
	for metres in words:
		hud.pixels_per_metre = gap / metres
		hud.refresh()
		same(text("Range"), words[metres])


func test_a_tank_drives_until_its_fuel_is_gone_and_leans_with_the_ground():
	await begin()
	var start = left.position.x
	Hands.key(KEY_D, true)
	await frames(90)
	near(left.position.x - start, 120.0 * 800.0 / 1920.0, 0.1)
	same(game.get_node("%ArtilleryHud/%Fuel").value, 0.0)
	same(text("Report"), "Out of fuel.")
	check(absf(duel.get_tank_tilt(0)) > 0.02)
	near(left.get_node("%Sprite").rotation, duel.get_tank_tilt(0), 0.01)
	duel.fire(-70.0, 30.0)
	await until(is_players_turn, 20.0)
	same(duel.fuel, 0.0, "a new turn brings no fuel:")


func test_a_tank_that_can_go_no_further_says_so_while_it_is_driven():
	await begin()
	duel.fuel_per_turn = 1900.0
	duel.fuel_per_round = 1900.0
	duel.start()
	Hands.key(KEY_A, true)
	await until(func(): return text("Report").ends_with("No way through."))
	Hands.let_go()
	await frames(3)
	check("No way" not in text("Report"))


func test_the_air_of_a_place_is_named_until_the_first_shot():
	await begin()
	var words = {
		sunset_downs = "", cinder_canyon = "Thick", dragon_dunes = "Thin", aurora_peak = "Very"
	}
	for landscape in duel.landscapes.duplicate():
		duel.landscapes = [landscape]
		duel.start()
		await frames(3)
		same(text("Report").get_slice(" ", 0), words[landscape.id])
	await until(game.get_node("%ArtilleryHud/%Report").is_visible_in_tree)
	await frames(240)
	shot("artillery_air")
	duel.fire(-60.0, 30.0)
	await until(is_players_turn, 20.0)
	check("air" not in text("Report"), text("Report"))


func test_a_miss_says_why_and_plants_a_pennant():
	for case in [[-60.0, 30.0, "m short. More power"], [-45.0, 100.0, "m long. Less power"]]:
		await begin()
		duel.fire(case[0], case[1])
		await until(is_players_turn, 20.0)
		check(case[2] in text("Report") and "then" in text("Report"), text("Report"))
		check(game.get_node("%Pennant").visible)


func test_the_camera_keeps_the_highest_and_the_longest_shot_on_screen():
	for angle in [-70.0, -45.0, -15.0]:
		await begin()
		await frames(120)
		duel.fire(angle, 100.0)
		await frames(3)
		while duel.phase == "flying":
			var place = on_screen(game.get_node("%Shells").get_child(0))
			check(Rect2(Vector2.ZERO, SCREEN).has_point(place), "%s at %s" % [angle, place])
			await frames()
		await until(is_players_turn, 20.0)
		await frames(60)
		for tank in [left, right]:
			check(Rect2(Vector2.ZERO, SCREEN).grow(-40.0).has_point(on_screen(tank)))


func test_stock_drops_as_a_shell_is_fired_and_a_spent_one_gives_way_to_the_plain():
	await begin({two_players = true})
	Hands.type(KEY_TAB)
	await frames(2)
	same(text("Shell"), "Red: Heavy shell x1")
	Hands.type(KEY_SPACE)
	await frames(2)
	same(text("Shell"), "Red: Heavy shell x0")
	await until(is_players_turn, 20.0)
	Hands.key(KEY_SHIFT, true)
	Hands.type(KEY_S)
	await frames(2)
	same(text("Shell"), "Blue: Air strike x1")
	duel.fire(-70.0, 30.0)
	await until(is_players_turn, 20.0)
	same(text("Shell"), "Red: Plain shell")


## What it did, told only by signals and by what it left behind.
func behaviour_of(shell):
	await begin({two_players = true})
	var places = [duel.get_tank_position(1).x, Array(duel.get_terrain())]
	var heard = listen(duel, ["exploded", "shell_split", "shell_touched"])
	var title = duel.shells[shell].display_name.to_snake_case()
	var mind = Bot.Mind.new("skilled", 1)
	# After a miss of nothing, it takes the range as it is.
	var sight = Bot.Mind.look(duel, 0.0, 0.0).merged({miss = 0.0, is_blocked = false})
	sight.stock = {}
	var aim = mind.aim(sight)
	duel.fire(-aim.angle, aim.power - 7.0, shell)
	await until(heard.size, 20.0)
	await frames(45 if title == "air_strike" else 14)
	shot("artillery_shell_" + title)
	await until(is_players_turn, 20.0)
	var ground = duel.get_terrain()
	return {
		story = heard.map(func(event): return event[2] if "touched" in event[0] else event[0]),
		shoves = duel.get_tank_position(1).x != places[0],
		heaps = range(ground.size()).any(func(at): return ground[at].y < places[1][at].y - 1.0),
		flames = game.get_node("%Flames").get_child_count() > 0,
		drifts = duel.shells[shell].wind_share > 0.0,
	}


func test_no_two_of_the_ten_shells_behave_alike():
	var seen = []
	for shell in 10:
		var behaviour = await behaviour_of(shell)
		check(not behaviour in seen, "%s: %s" % [duel.shells[shell].display_name, behaviour])
		seen.append(behaviour)


func test_once_limited_shells_are_spent_the_fallback_is_offered():
	await begin({two_players = true})
	duel.shells = [null, make("ArtilleryShell", {ammo = 1, damage = 0})]
	duel.start()
	var shots = listen(duel, ["fired"])
	for turn in 3:
		await until(is_players_turn, 30.0)
		await frames(25)
		Hands.type(KEY_SPACE)
		await frames(3)
	same(shots, [["fired", 0, 0], ["fired", 1, 0], ["fired", 0, 1]])
	same(text("Shell"), "Red: Plain shell")
