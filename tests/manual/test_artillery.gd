extends "trees_case.gd"
## docs/guides/artillery.md

var duel = node("ArtilleryMatch")


func controls():
	var meter = node("PowerMeter")
	var aim = node("BarrelAim")
	return [meter, aim, node(HUD + "power_gauge.tscn", {meter = meter, aim = aim})]


func player(side):
	var values = {name = "Player%d" % side, side = side}
	return scripted("Node", "res://tests/recipes/artillery/player.gd", values, controls())


func gunner():
	var parts = [node("PowerMeter"), node("BarrelAim")]
	var values = {duel = duel, meter = parts[0], aim = parts[1]}
	return scripted("ArtilleryGunner", "res://tests/recipes/artillery/gunner.gd", values, parts)


func start(more_nodes, path = "res://tests/recipes/artillery/duel.gd"):
	var field = scripted("Node2D", "res://tests/recipes/artillery/field.gd", {name = "Field"})
	field.scale = Vector2(0.6, 0.6)
	var root = run(saved(scripted("Node2D", path, {}, [duel, field] + more_nodes), "duel"))
	duel = root.get_node("ArtilleryMatch")
	return root


## The left tank fires straight up at no power, and the gunner does its best.
func lose_round():
	var ended = listen(duel, ["round_ended"])
	while not ended:
		if duel.phase == "aiming" and duel.turn == 0:
			duel.fire(-70.0, 0.0)
		duel.advance(1.0)
		duel.get_parent().get_node("ArtilleryGunner").advance(1.0)


func test_a_bow_is_aimed_drawn_and_let_go():
	duel.free()
	var meter = node("PowerMeter", {end_mode = "bounce", rate = 1, start_speed = 10})
	meter.acceleration = 0
	var aim = node("BarrelAim", {min_angle = -90, max_angle = 45})
	var bow = scripted("Node2D", "res://tests/recipes/artillery/bow.gd", {}, [meter, aim])
	add_child(bow)
	var shots = listen(bow, ["shot"])
	near(meter.get_seconds_to_full(), 1.0)
	await hold(KEY_UP, 60)
	near(bow.rotation_degrees, -90.0, 0.01)
	await hold(KEY_SPACE, 90)
	near(shots[0][1].y, -500.0, 40.0)
	same([shots.size(), meter.power], [1, 0.0])


func test_two_players_take_turns_and_dig_craters():
	var root = start([player(0), player(1)])
	for side in 2:
		await until(func(): return duel.phase == "aiming" and duel.turn == side)
		var ground = duel.get_terrain()
		await hold(KEY_LEFT, 18)
		await hold(KEY_UP, 120)
		await press(KEY_SPACE)
		near(root.get_node("Player%d/PowerMeter" % side).power, 25.0, 1.0)
		near(root.get_node("Player%d/BarrelAim" % side).angle, -45.0, 3.0)
		same(duel.get_shell_positions().size(), 1)
		await until(func(): return duel.get_terrain() != ground)


func test_a_firecracker_lights_a_fire_at_every_bounce():
	var values = {id = "firecracker", ammo = 2, bounces = 2, fire_radius = 60}
	duel.shells = [make("ArtilleryShell", {id = "plain"}), make("ArtilleryShell", values)]
	var root = start([player(0), player(1)])
	var blasts = listen(duel, ["exploded"])
	root.get_node("Player0").shell = 1
	await hold(KEY_LEFT, 18)
	await hold(KEY_UP, 120)
	await press(KEY_SPACE)
	await until(func(): return duel.turn == 1)
	same([blasts.size(), duel.get_ammo(0, 1)], [3, 1])
	for blast in blasts:
		var x = blast[1].x
		check(Array(duel.get_fires()).any(func(fire): return fire.x <= x and x <= fire.y))
	var shots = listen(duel, ["fired"])
	for turn in 4:
		await until(func(): return duel.phase == "aiming")
		await hold(KEY_LEFT, 18)
		await press(KEY_SPACE)
	same(shots.map(func(fired): return fired[2]), [0, 1, 0, 0])


func test_the_gunner_wins_two_rounds_and_the_match():
	start([player(0), gunner()])
	var heard = listen(duel, ["round_started", "match_ended"])
	lose_round()
	lose_round()
	same(heard, [["round_started", 2], ["match_ended", 1]])


func test_the_ladder_opens_its_shop_between_rounds_until_the_spares_are_gone():
	var rivals = ["creeper", "lobber"].map(
		func(habit): return make("ArtilleryRival", {id = habit, habit = habit})
	)
	var ladder = node("ArtilleryLadder", {duel = duel, rivals = rivals})
	var parts = [player(0), gunner(), ladder, node("Button", {name = "Fight"})]
	var root = start(parts, "res://tests/recipes/artillery/ladder.gd")
	var rounds = 0
	while root.fight.visible and rounds < 20:
		await frames(2)
		root.fight.pressed.emit()
		check(not root.fight.visible and root.gunner.rival.habit == "creeper")
		lose_round()
		rounds += 1
	same([root.ladder.phase, rounds], ["lost", 6])
