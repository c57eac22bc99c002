extends "shot_case.gd"


func targets_of(results, crowd):
	return results.map(func(result): return crowd.find(result.target))


## Each with the distance from its origin to where a line from the left meets it.
func all_shapes():
	if dimension == "2D":
		var arrow = [Vector2(-2, 0), Vector2(1, -1), Vector2(1, 1)]
		var lines = [Vector2(1, -1), Vector2(1, 1), Vector2(-2, -1), Vector2(-2, 1)]
		return [
			["CircleShape2D", {radius = 2.0}],
			["RectangleShape2D", {size = Vector2(4, 1)}],
			["CapsuleShape2D", {radius = 2.0, height = 6.0}],
			["SegmentShape2D", {a = Vector2(-3, -1), b = Vector2(-1, 1)}],
			["ConvexPolygonShape2D", {points = arrow}],
			["ConcavePolygonShape2D", {segments = lines}],
			["WorldBoundaryShape2D", {normal = Vector2.LEFT, distance = 2.0}],
		]
	var face = [Vector3(-2, 1, 0), Vector3(-2, -1, 1), Vector3(-2, -1, -1)]
	var slope = [-1.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0]
	return [
		["SphereShape3D", {radius = 2.0}],
		["BoxShape3D", {size = Vector3(4, 1, 1)}],
		["CapsuleShape3D", {radius = 2.0, height = 6.0}],
		["CylinderShape3D", {radius = 2.0, height = 1.0}],
		["ConvexPolygonShape3D", {points = face + [Vector3.RIGHT]}],
		["ConcavePolygonShape3D", {data = face}],
		["WorldBoundaryShape3D", {plane = Plane(Vector3.LEFT, 2.0)}],
		["HeightMapShape3D", {map_width = 7, map_depth = 2, map_data = slope + slope}],
	]


func test_every_shape_is_met_at_its_edge_by_a_shot_a_ray_and_a_burst():
	var victim = target(10.0, {max_health = 1000})
	var outline = hurtbox_of(victim).get_child(0)
	var landed = listen(space, ["landed"])
	for each in all_shapes():
		outline.shape = make(each[0], each[1])
		landed.clear()
		shoot(bolt({radius = 0.001}))
		space.ray(hit(1), at(0.0), at(50.0))
		same(landed.size(), 2, each[0])
		landed.map(func(entry): near_point(entry[1].position, at(8.0)))
		same(space.ray(hit(1), at(0.0), at(7.9)).size(), 0, each[0])
		same(space.burst(hit(1), at(0.0), 8.1).size(), 1, each[0])
		same(space.burst(hit(1), at(0.0), 6.9).size(), 0, each[0])


func test_a_separation_ray_is_a_line():
	var victim = target_at(10.0, -1.0)
	hurtbox_of(victim).get_child(0).shape = make("SeparationRayShape" + dimension, {length = 2.0})
	shoot(bolt())
	same(victim.health, 90)


func test_a_shape_counts_as_it_is_now():
	var victim = target_at(10.0, 3.0)
	var outline = hurtbox_of(victim).get_child(0)
	var is_met = func(): return space.ray(hit(1), at(0.0), at(50.0)).size() == 1
	check(not is_met.call())
	for change in [
		[outline.shape, "radius", 3.5],
		[outline, "position", at(0.0, -3.0)],
		[outline, "shape", slab(1.0, 7.0)],
		[victim.get_parent(), "position", at(10.0)],
		[victim.get_parent(), "scale", victim.get_parent().scale * 4.0],
	]:
		var before = change[0].get(change[1])
		change[0].set(change[1], change[2])
		check(is_met.call(), "after a change of " + change[1])
		change[0].set(change[1], before)
		check(not is_met.call(), "after %s is put back" % change[1])
	make("CollisionShape" + dimension, {shape = slab(1.0, 7.0)}, hurtbox_of(victim))
	check(is_met.call(), "with a second shape")


func test_a_ray_hits_the_first_or_pierces_and_stops_at_a_wall():
	var gunner = target(0.0, {team = 1})
	var crowd = [target(5.0, {team = 1}), target(20.0), target(10.0), target(40.0)]
	wall(30.0)
	var beams = listen(space, ["traced"])
	await steps(2)
	same(targets_of(space.ray(hit(10), at(0.0), at(99.0), gunner), crowd), [2])
	same(targets_of(space.ray(hit(10), at(0.0), at(99.0), gunner, 9), crowd), [2, 1])
	same(healths([gunner] + crowd), [100, 100, 90, 80, 100])
	near_point(beams[0][2], at(9.0))
	near_point(beams[1][2], at(29.9))
	space.wall_mask = 0
	same(targets_of(space.ray(hit(10), at(25.0), at(99.0)), crowd), [3])


func test_a_ray_passes_one_who_refuses_it():
	var crowd = [target(5.0), target(10.0)]
	crowd[0].make_invulnerable(9.0)
	var results = space.ray(hit(10), at(0.0), at(99.0))
	same(results.map(func(each): return [each.refusal, each.lost]), [["invulnerable", 0], ["", 10]])


func test_a_burst_hits_the_nearest_first_and_pushes_away_from_its_centre():
	var mage = target(1.0, {attributes = {&"damage_dealt": 2.0}})
	var crowd = [target_at(0.0, 5.9), target(-3.0), target(6.1)]
	hurtbox(crowd[1], {multiplier = 2.0, position = at(-1.0)})
	var results = space.burst(hit(10), at(0.0), 5.0, mage)
	same([targets_of(results, crowd), healths([mage] + crowd)], [[1, 0], [100, 80, 60, 100]])
	near_point(results[1].direction, at(0.0, 1.0))


func test_a_wall_hides_from_a_burst_but_the_wall_that_it_lies_on_does_not():
	wall(10.0)
	var crowd = [target(5.0), target(13.0)]
	await steps(2)
	same(targets_of(space.burst(hit(10), at(9.9), 20.0), crowd), [0])


func test_the_nearest_enemy_is_any_living_creature_whose_team_would_take_a_hit():
	var hero = target(0.0, {team = 1})
	target(2.0, {team = 1})
	target(3.0, {health = 0})
	var bare = make("CombatStats", {team = 2}, body(20.0))
	var near_one = target(-11.0)
	make("CombatStats")
	check(space.nearest_enemy(at(0.0), 10.1, hero) == near_one, "by its edge")
	same(space.nearest_enemy(at(0.0), 9.9, hero), null)
	near_one.health = 0
	check(space.nearest_enemy(at(0.0), 0.0, hero.get_parent()) == bare, "0 is any distance")
	check(space.nearest_enemy(at(0.0), 5.0, null) == hero, "with no attacker, all are enemies")
	bare.get_parent().process_mode = Node.PROCESS_MODE_DISABLED
	same(space.nearest_enemy(at(0.0), INF, hero), null)


func test_a_crowd_that_asks_in_one_frame_gets_the_right_answers():
	var rows = [1, 2].map(
		func(team):
			return range(150).map(func(x): return target_at(x * 5.0, team * 9.0, {team = team}))
	)
	for index in 150:
		var place = rows[0][index].get_parent().position
		check(space.nearest_enemy(place, 0.0, rows[0][index]) == rows[1][index])
	rows[1][0].get_parent().free()
	check(space.nearest_enemy(at(0.0), 0.0, rows[0][0]) == rows[1][1])
