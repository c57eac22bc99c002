extends "measure.gd"

const Soak := preload("../robustness/test_soak.gd")
const Stats := preload("script_stats.gd")
const Plant := preload("script_plant.gd")
const FRAMES := 600
const FRAMES_A_SCAN := 5
## One plant and one creature to a square of this many pixels.
const SPACING := 64.0

var creatures: Array[Node2D] = []
var homes := PackedVector2Array()
var plants: Array[Plant] = []
var frame := 0


func area(body, radius, layer, mask):
	body.collision_layer = layer
	body.collision_mask = mask
	body.monitoring = mask != 0
	body.monitorable = layer != 0
	make("CollisionShape2D", {shape = make("CircleShape2D", {radius = radius})}, body)
	return body


func populate(count, kind):
	seed(count)
	var anywhere = func(): return (Vector2(randf(), randf()) * sqrt(count) * SPACING).round()
	for index in count:
		var creature = Area2D.new() if kind == "areas" else Node2D.new()
		var place = anywhere.call()
		if kind == "areas":
			var stats = Stats.new()
			stats.kind = Stats.Kind.ANIMAL
			creature.add_child(stats)
			stats.ready.connect(stats.set_physics_process.bind(false))
			area(creature, 0.001, 1, 0)
			plants.append(area(Plant.new(), 32.0, 0, 1))
			plants[-1].position = place
			add_child(plants[-1])
		elif kind == "native":
			make("CombatStats", {kind = "animal"}, creature)
			make("PlantAreaOfEffect", {effect_type = "poison", position = place}, make("Node2D"))
		creature.position = anywhere.call() + Vector2(0.5, 0.5)
		homes.append(creature.position)
		creatures.append(creature)
		add_child(creature)


## They go round at 60 px/s, and stand still around a pulse so that physics has caught up.
func move() -> void:
	frame += 1
	var offset := (Vector2.from_angle(mini(frame % 150, 146) / 40.0) * 40.0).round()
	for index: int in creatures.size():
		creatures[index].position = homes[index] + offset


func pulse_areas() -> void:
	var sums: Dictionary[Stats, int] = {}
	for plant: Plant in plants:
		plant.pulse(0, sums)
	for stats: Stats in sums:
		stats.change_health(sums[stats])


func run(count, kind):
	var before = Soak.megabytes()
	populate(count, kind)
	var clock = make("GameClock", {auto_advance = false})
	await frames(10)
	var times = []
	frame = 0
	var step = func():
		move()
		var began = Time.get_ticks_usec()
		if frame % 30 == 29:
			clock.advance_minutes(1)
		if frame % 150 == 149:
			pulse_areas()
		times.append(Time.get_ticks_usec() - began)
	var engine_times = await frame_times(FRAMES, step)
	for index in FRAMES:
		times[index] += engine_times[index]
	var health = (
		creatures.map(func(creature): return creature.get_child(0).health) if kind != "bare" else []
	)
	return {times = times, megabytes = Soak.megabytes() - before, health = health}


func cost(count, kind, keep = false):
	var result = await run(count, kind)
	if keep:
		for child in get_children():
			remove_child(child)
			tree_exiting.connect(child.free)
	clear()
	creatures.clear()
	homes.clear()
	plants.clear()
	return result


func test_plants_over_moving_creatures():
	await cost(50, "native", true)
	# Kept alive, so that the next crowd's memory is new.
	var few = await cost(500, "native", true)
	var many = await cost(5000, "native")
	var areas = await cost(5000, "areas")
	# What the engine spends in a frame on creatures that only move.
	var moving = [mean((await cost(500, "bare")).times), mean((await cost(5000, "bare")).times)]
	var less_moving = func(time): return (time - moving[1]) / 1000.0
	row(
		"5,000 plants over 5,000 creatures, mean frame",
		less_moving.call(mean(many.times)),
		less_moving.call(mean(areas.times)),
		"ms"
	)
	row(
		"the same, worst frame",
		less_moving.call(many.times.max()),
		less_moving.call(areas.times.max()),
		"ms"
	)
	var growth = [
		(mean(many.times) - moving[1]) / (mean(few.times) - moving[0]),
		many.megabytes / few.megabytes
	]
	print("from 500 to 5,000 of each: %.1fx the time, %.1fx the memory" % growth)
	var reading = [500, 5000].map(time_to_read_positions)
	var extra_a_frame = (reading[1] - 10.0 * reading[0]) / FRAMES_A_SCAN
	var least = 10.0 + extra_a_frame / (mean(few.times) - moving[0])
	print("the floor, if only the engine's positions cost more in a crowd: %.1fx" % least)
	check(many.health == areas.health and many.health.min() < 100, "both gave the same health")


## The microseconds in which the engine gives every position once, less the cost of the loop itself.
func time_to_read_positions(count):
	populate(count, "native")
	var all: Array[Node2D] = creatures.duplicate()
	all.append_array(find_children("*", "PlantAreaOfEffect", true, false))
	var one: Array[Node2D] = all.duplicate()
	one.fill(all[0])
	var times = []
	for scan in 100:
		move()
		times.append(time_to_read(all) - time_to_read(one))
	clear()
	creatures.clear()
	homes.clear()
	return percentile(times, 0.5)


func time_to_read(nodes: Array[Node2D]) -> int:
	var began := Time.get_ticks_usec()
	for node: Node2D in nodes:
		node.get_global_position()
	return Time.get_ticks_usec() - began
