extends "shot_case.gd"


func test_a_thin_wall_stops_it_at_any_speed_and_a_creature_before_it_is_hit():
	wall(20.0)
	var crowd = [target(18.9), target(21.2)]
	var ends = listen(space, ["ended"])
	await steps(2)
	for speed in [20.0, 600.0, 1_000_000.0]:
		shoot(bolt({speed = speed, pierce = 5}))
	same([healths(crowd), column(ends, 2)], [[70, 100], ["wall", "wall", "wall"]])
	near_point(ends[0][1], at(19.65))


func test_a_wide_one_flies_along_a_wall_and_reaches_nobody_behind_it():
	wall(20.0)
	var hidden = target_at(22.0, 5.0)
	var ends = listen(space, ["ended"])
	await steps(2)
	space.fire(bolt({radius = 4.0, seconds = 0.3}), at(19.0, -5.0), at(0.0, 1.0))
	shoot(bolt({radius = 4.0, burst_radius = 20.0}))
	same([hidden.health, column(ends, 2)], [100, ["wall", "expired"]])


func test_only_the_layers_of_its_wall_mask_stop_it():
	wall(10.0, "StaticBody", {collision_layer = 2})
	var victim = target(20.0)
	await steps(2)
	shoot(bolt())
	shoot(bolt({wall_mask = 0}))
	shoot(bolt({wall_mask = 2}))
	same(victim.health, 80)


func test_walls_that_touch_at_a_corner_leave_no_gap():
	for place in [at(8.0, 24.0), at(24.0, 8.0)]:
		var block = make("StaticBody" + dimension, {position = place}, null)
		make("CollisionShape" + dimension, {shape = slab(16.0, 16.0)}, block)
		add_child(block)
	var victim = target_at(24.0, 24.0)
	await steps(2)
	for speed in [47.0, 60.0, 300.0, 1234.0, 90_000.0]:
		space.fire(bolt({speed = speed}), at(8.0, 8.0), at(1.0, 1.0))
	space.advance(2.0)
	same([victim.health, space.ray(hit(10), at(8.0, 8.0), at(30.0, 30.0)).size()], [100, 0])


func test_a_wall_that_moves_or_is_built_stops_those_in_flight():
	var door = wall(30.0, "AnimatableBody", {position = at(30.0, 100.0), sync_to_physics = false})
	var victim = target(50.0)
	var ends = listen(space, ["ended"])
	space.auto_advance = true
	fire_many()
	await steps(10)
	door.position = at(30.0)
	await steps(30)
	door.free()
	fire_many()
	await steps(10)
	wall(30.0)
	await steps(30)
	same([victim.health, column(ends, 2).count("wall")], [100, 160])


func test_a_thin_wall_that_comes_at_it_does_not_pass_it():
	var ends = listen(space, ["ended"])
	var shield = wall(20.0, "AnimatableBody", {sync_to_physics = false})
	space.auto_advance = true
	for index in 10:
		space.fire(bolt(), at(index / 10.0, index), at(1.0))
	for frame in 30:
		shield.position.x -= 0.6
		await steps(1)
	same(column(ends, 2).count("wall"), 10)


func test_a_creatures_body_is_no_wall_however_it_is_built():
	var direct = wall(5.0, "CharacterBody")
	make("CombatStats", {}, direct)
	make("CombatStats", {}, make("Node", {}, wall(10.0, "StaticBody")))
	make("CombatStats", {}, body(0.0, wall(15.0, "CharacterBody")))
	wall(20.0).reparent(target_at(20.0, 9.0).get_parent())
	var victim = target(30.0, {max_health = 1000})
	await steps(2)
	shoot(bolt(), direct)
	same(victim.health, 990)
	fire_many()
	space.advance(1.0)
	check(victim.health < 850, "many shots pass too")


func test_a_platform_is_a_wall_also_with_a_creature_on_it():
	var platform = wall(10.0)
	target_at(10.0, 9.0).get_parent().reparent(platform)
	var victim = target(20.0)
	await steps(2)
	shoot(bolt())
	same(victim.health, 100)


func test_a_body_becomes_a_wall_as_its_stats_go():
	var golem = wall(10.0, "CharacterBody")
	var stats = make("CombatStats", {}, golem)
	var victim = target(20.0)
	await steps(2)
	shoot(bolt())
	stats.free()
	shoot(bolt())
	make("CombatStats", {}, golem)
	shoot(bolt())
	same(victim.health, 80)


## Godot Physics looks at no more than 2,048 shapes in one query.
func test_a_moving_wall_is_found_among_thousands_of_other_shapes():
	var shape = slab(0.1, 0.1)
	var litter = make("StaticBody" + dimension, {collision_layer = 2}, null)
	var owner_id = litter.create_shape_owner(litter)
	for index in 2500:
		var each = litter.create_shape_owner(litter) if index else owner_id
		litter.shape_owner_add_shape(each, shape)
		var place = at(index % 50 * 0.8, index / 50 * 0.2 - 4.0)
		litter.shape_owner_set_transform(each, litter.transform.translated(place))
	add_child(litter)
	wall(30.0, "AnimatableBody")
	var ends = listen(space, ["ended"])
	await steps(2)
	fire_many({speed = 3000.0})
	space.advance(1.0)
	same(column(ends, 2).count("wall"), 80)
