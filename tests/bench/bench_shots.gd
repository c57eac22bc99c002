extends "shot_range.gd"

const SHOTS := 5000
const TARGETS := 500
const ATTEMPTS := 5
const FRAMES := 90


func median_of(runs, value):
	return percentile(runs.map(value), 0.5)


## The baseline looks only where a shot is in each frame, so the two can agree only roughly.
func compare_flights(title, has_walls = false):
	var runs = [[], []]
	for attempt in ATTEMPTS:
		for turn in 2:
			is_native = turn == 0
			set_up(TARGETS)
			if has_walls:
				build_walls()
			runs[turn].append(await fly(SHOTS, FRAMES))
			clear()
	var hits = runs.map(func(each): return float(median_of(each, func(run): return run.hits)))
	check(hits[0] > 1000 and absf(hits[0] / hits[1] - 1.0) < 0.1, "the hits differ: %s" % [hits])
	var own = runs.map(func(each): return median_of(each, func(run): return run.full - run.empty))
	var whole = runs.map(func(each): return median_of(each, func(run): return run.full))
	row(title, own[0], own[1], "ms")
	row("  with the engine's work on the targets", whole[0], whole[1], "ms")


func compare_firing(title):
	var times = [[], []]
	for attempt in ATTEMPTS:
		for turn in 2:
			is_native = turn == 0
			set_up(0)
			var plan = plan_shots(SHOTS)
			var began = Time.get_ticks_usec()
			fire(plan)
			times[turn].append(float(Time.get_ticks_usec() - began) / SHOTS)
			same(in_flight(), SHOTS)
			clear()
	row(title, percentile(times[0], 0.5), percentile(times[1], 0.5), "us")
	row("  against a CombatHitbox with a script", percentile(times[0], 0.5), fire_hitboxes(), "us")


func fire_hitboxes():
	is_native = true
	set_up(0)
	var bolt = Shots.Bolt2D.new() if dimension == "2D" else Shots.Bolt3D.new()
	bolt.hit = shot_hit
	bolt.max_targets = 1
	bolt.free_when_spent = true
	shot_scene = pack_shot(bolt)
	var plan = plan_shots(SHOTS)
	var began = Time.get_ticks_usec()
	for index in SHOTS:
		var shot = shot_scene.instantiate()
		shot.attacker = shooter
		shot.position = plan[0][index]
		shot.velocity = plan[1][index]
		space.add_child(shot)
	var time = float(Time.get_ticks_usec() - began) / SHOTS
	clear()
	return time


## The field grows with them, so that each shot has as much to hit.
func compare_sizes(title):
	var runs = [[], []]
	is_native = true
	for attempt in ATTEMPTS:
		for turn in 2:
			var factor = 10 if turn else 1
			side = 4000.0 * sqrt(factor)
			set_up(TARGETS * factor)
			runs[turn].append(await fly(SHOTS * factor, FRAMES))
			clear()
	side = 4000.0
	check(runs[1][0].hits > 5 * runs[0][0].hits, "ten times the shots hit more")
	var own = runs.map(func(each): return median_of(each, func(run): return run.full - run.empty))
	var empty = runs.map(func(each): return median_of(each, func(run): return run.empty))
	row(title, own[0], own[1], "ms")
	row("  the engine's own frame, with no shots", empty[0], empty[1], "ms")


func test_open_field_2d():
	dimension = "2D"
	await compare_flights("5,000 shots over 500 moving hurtboxes, 2D")


func test_open_field_3d():
	dimension = "3D"
	await compare_flights("5,000 shots over 500 moving hurtboxes, 3D")


func test_tile_map():
	dimension = "2D"
	await compare_flights("the same among the walls of a tile map", true)


func test_firing():
	for each in ["2D", "3D"]:
		dimension = each
		compare_firing("firing one shot, " + each)


func test_ten_times():
	for each in ["2D", "3D"]:
		dimension = each
		await compare_sizes("5,000 and 50,000 shots, " + each)


func make_hitboxes():
	var shot = part("CombatHitbox2D", preload("script_boxes.gd").Hitbox, {}, self)
	remove_child(shot)
	make("CollisionShape2D", {shape = make("CircleShape2D")}, shot).owner = shot
	var scene = PackedScene.new()
	scene.pack(shot)
	shot.free()
	var hit = part("CombatHit", Combat.Hit, {})
	var level = make("Node2D")
	var began = Time.get_ticks_usec()
	for index in SHOTS:
		var box = scene.instantiate()
		box.hit = hit
		box.position = Vector2(index % 70, index / 70) * 50.0
		level.add_child(box)
	heard = level.get_child_count()
	return {time = float(Time.get_ticks_usec() - began) / SHOTS, result = heard}


func test_making_hitboxes():
	await compare("making a hitbox from a scene", "us", 9, make_hitboxes)
