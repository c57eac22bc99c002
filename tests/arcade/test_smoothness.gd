extends "arcade_case.gd"

const Probe := preload("motion_probe.gd")
const BOTS := {GARDEN: "garden", FIGHT: "ring", WEAPON_MASTER: "hero", ARTILLERY: "tank"}


func _exit_tree():
	Engine.physics_ticks_per_second = 60


## The tests run at 60 frames a second, so 25 ticks make the ratio of a 144 Hz screen.
func test_the_view_moves_in_every_frame_of_a_fast_screen():
	Engine.physics_ticks_per_second = 25
	var game = await open(WEAPON_MASTER)
	game.get_node("Hero").enter(game.level.bounds(), Vector2(860, 320))
	Hands.key(KEY_RIGHT, true)
	await frames(20)
	var places = {}
	for frame in 24:
		places[get_viewport().canvas_transform.origin.x] = true
		await frames()
	same(places.size(), 24)


func test_the_view_cuts_to_where_the_hero_is_put():
	var game = await open(WEAPON_MASTER)
	game.get_node("Hero").enter(game.level.bounds(), game.level.get_node("Door1").position)
	await frames()
	var at_once = get_viewport().canvas_transform.origin.x
	await frames(30)
	near(at_once, get_viewport().canvas_transform.origin.x, 1.0)


func watch(node):
	if node is Node2D and node.is_physics_interpolated_and_enabled():
		var probe = Probe.new()
		probe.faults = faults
		node.add_child(probe, false, INTERNAL_MODE_BACK)


func test_what_is_interpolated_moves_only_in_ticks_and_never_leaps():
	check(get_tree().physics_interpolation)
	get_tree().node_added.connect(watch)
	for path in GAMES:
		var game = await open(path)
		game.add_child(load("res://tests/bots/%s_bot.gd" % BOTS[path]).new())
		await frames(600)
		if path == WEAPON_MASTER:
			await fall_and_die(game.get_node("Hero"))
		elif path == ARTILLERY:
			await until(listen(game.get_node("ArtilleryMatch"), ["round_started"]).size, 300.0)
			await frames(2)
		Hands.let_go()


func fall_and_die(hero):
	var mask = hero.collision_mask
	hero.collision_mask = 0
	await until(func(): return hero.position.y > 400.0)
	hero.collision_mask = mask
	await frames(120)
	hero.stats.take_damage(9999)
	await frames(150)
