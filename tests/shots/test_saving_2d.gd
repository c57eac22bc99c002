extends "shot_case.gd"

var shots = {}


## The same level each time. Its abilities make its space.
func new_level():
	if shots.is_empty():
		var fever = burn({tick_hit = hit(1, {scaling = {&"attack": 0.5}})})
		var sting = hit(2, {max_amount = 6, statuses = [fever], scaling = {&"attack": 1.0}})
		shots.seeker = bolt({id = &"seeker", hit = sting, homing = 90.0, pierce = 2, speed = 20.0})
		shots.seeker.texture = PICTURE
		shots.bomb = bolt({count = 3, spread = 30.0, burst_radius = 4.0, speed = 15.0})
	var level = make("Node" + dimension, {name = "Level"}, null)
	for index in 6:
		var creature = body(0.0, level)
		creature.name = "Fighter%d" % index
		creature.position = at(index % 2 * 25.0 + index, index * 2.0)
		var values = {
			name = "Stats", team = 1 + index % 2, max_health = 300, random_seed = index + 1
		}
		var stats = make("CombatStats", values, creature)
		stats.attributes = {&"attack": 2.0 + index, &"critical_chance": 0.3}
		hurtbox(stats)
		make("CombatPool", {name = "Mana", per_second = 9.0, value = 40.0}, creature)
		var gun = {name = "Gun", auto_use = true, cooldown = 0.4 + index / 10.0, cast_seconds = 0.3}
		var deals = {projectile = shots.seeker if index < 4 else shots.bomb, cost = 8.0}
		make("CombatAbility", gun.merged(deals), creature)
	add_child(level)
	return level


func future_of(level):
	var save = make("ArcadeSave")
	var seen = []
	for frame in 200:
		await get_tree().process_frame
		seen.append(level.get_children().map(func(each): return each.get_node("Stats").health))
	return [seen, save.capture(level)]


func test_shots_in_flight_and_a_cast_under_way_have_the_same_future():
	await get_tree().process_frame
	var level = new_level()
	var save = make("ArcadeSave")
	await frames(103)
	var guns = level.find_children("Gun", "", true, false)
	check(guns.any(func(gun): return gun.is_casting()) and spaces_under(level)[0].get_count() > 5)
	var states = through_json(save.capture(level))
	var expected = await future_of(level)
	check(expected[0][0] != expected[0][-1])
	check(save.restore(level, states), save.last_error)
	check(await future_of(level) == expected, "in the same level")
	level.free()
	level = new_level()
	check(save.restore(level, states), save.last_error)
	check(await future_of(level) == expected, "in a new level, which has no space yet")


func test_a_save_from_before_the_first_shot_takes_all_shots_away():
	var level = new_level()
	var save = make("ArcadeSave")
	var states = save.capture(level)
	await frames(40)
	check(spaces_under(level)[0].get_count() > 0 and save.restore(level, states))
	same(spaces_under(level)[0].get_count(), 0)


func test_a_refused_save_makes_no_space():
	var level = new_level()
	var save = make("ArcadeSave")
	await frames(40)
	var states = save.capture(level)
	level.free()
	level = new_level()
	states[states.keys()[0]] = {}
	check(not save.restore(level, states))
	same(spaces_under(level), [])


func test_a_shot_keeps_its_numbers_and_finds_its_look_by_its_id():
	var victim = target(20.0)
	space.fire(bolt({id = &"arrow", hit = hit(7)}), at(0.0), at(1.0))
	var state = through_json(space.get_state())
	space.clear()
	var retuned = bolt({id = &"arrow", hit = hit(50), texture = PICTURE})
	check(space.set_state(state), space.last_error)
	await frames(2)
	var instance = space.get_child(0, true)
	var worn = instance.texture if dimension == "2D" else instance.material_override.albedo_texture
	space.advance(1.0)
	check(worn == retuned.texture and victim.health == 93)


func test_a_saved_status_keeps_the_projectile_of_its_trigger():
	var hero = target(0.0)
	var foe = target(20.0)
	var spark = trigger("hurt", null, {projectile = bolt({hit = hit(4)})})
	hero.apply_status(status(&"spiky", {seconds = 0.0, triggers = [spark]}))
	var state = through_json(hero.get_state())
	hero.remove_status(&"spiky")
	spark.projectile = null
	check(hero.set_state(state), hero.last_error)
	space.clear()
	hero.take_hit(hit(1), foe)
	space.advance(1.0)
	same(foe.health, 96)


func test_those_whom_it_names_may_be_spawned_after_it_is_restored():
	var spawn = func():
		var pair = [target(0.0), target(10.0)]
		for index in 2:
			pair[index].name = "Stats"
			pair[index].get_parent().name = "Body%d" % index
		return pair
	var pair = spawn.call()
	space.fire(bolt({speed = 2.0, pierce = 5}), at(9.0), at(1.0), pair[0])
	space.advance(0.1)
	var state = through_json(space.get_state())
	pair.map(func(stats): stats.get_parent().free())
	check(space.set_state(state), space.last_error)
	pair = spawn.call()
	var last = target(13.0)
	var heard = listen(pair[0], ["hit_dealt"])
	space.advance(2.0)
	same([pair[1].health, last.health, heard.size()], [100, 90, 1])
