extends "shot_case.gd"
## What an ability brings about, and where.


func test_a_projectile_goes_at_a_creature_a_point_or_ahead():
	var hero = user()
	var crowd = [target_at(0.0, 20.0), target(-20.0), target_at(20.0, 20.0), target(20.0)]
	var gun = ability(hero, {projectile = bolt()})
	space.clear()
	gun.try_use(crowd[0].get_parent())
	gun.try_use(hurtbox_of(crowd[1]))
	gun.try_use(at(1.0, 1.0))
	if dimension == "3D":
		hero.get_parent().look_at(Vector3.RIGHT)
	gun.try_use()
	check(gun.get_space() == space)
	space.advance(1.0)
	same(healths([hero] + crowd), [100, 90, 90, 90, 90])


func test_it_aims_at_the_hurtbox_where_that_is_as_it_fires():
	var foe = target(20.0)
	hurtbox_of(foe).position = -down() * 5.0
	var gun = ability(user(), {ray_hit = hit(10), cast_seconds = 1.0})
	gun.try_use(foe)
	foe.get_parent().position = at(-20.0, 9.0)
	check(gun.get_target() == foe and gun.get_direction().x < 0.0)
	gun.advance(1.0)
	same([foe.health, gun.get_target()], [90, null])


func test_a_muzzle_is_its_parent_and_cannot_poke_through_a_wall():
	var hero = user()
	var gun = make(
		"CombatAbility", {projectile = bolt(), ray_hit = hit(1)}, body(6.0, hero.get_parent())
	)
	var crowd = [target(3.0), target(20.0)]
	space.clear()
	gun.try_use(crowd[1])
	space.advance(1.0)
	same(healths(crowd), [100, 89])
	crowd[0].health = 0
	wall(5.0)
	await steps(2)
	gun.try_use(crowd[1])
	space.advance(1.0)
	same(crowd[1].health, 89)


func test_a_ray_is_as_long_as_its_reach():
	var crowd = [target(10.0), target(20.0), target(30.0)]
	var gun = ability(user(), {ray_hit = hit(10), reach = 25.0, ray_pierce = 5})
	gun.try_use(at(1.0))
	same(healths(crowd), [90, 90, 100])


func test_a_target_hit_needs_a_creature_within_reach_then_and_as_it_fires():
	var hero = user()
	var foe = target(11.5)
	var smite = ability(hero, {target_hit = hit(10), reach = 10.0, stamina_cost = 1})
	var refusals = listen(smite, ["refused"])
	same([smite.try_use(), smite.try_use(foe), hero.stamina], [false, false, 500])
	same(column(refusals, 1), ["no_target", "out_of_reach"])
	move(foe, 10.5)
	smite.try_use(foe)
	smite.cast_seconds = 1.0
	smite.try_use(foe)
	move(foe, 30.0)
	smite.advance(1.0)
	same(foe.health, 90)


func test_a_burst_is_around_its_target_or_its_user_and_grows_with_area():
	var hero = user()
	var crowd = [target(4.0), target(20.0), target(24.0), target(-8.0)]
	var blast = ability(hero, {burst_hit = hit(10), burst_radius = 4.0})
	blast.try_use()
	blast.try_use(crowd[1])
	same(healths([hero] + crowd), [100, 90, 90, 90, 100])
	blast.reach = 27.0
	blast.try_use(at(99.0))
	hero.set_base(&"area", 2.0)
	blast.bursts_on_user = true
	blast.try_use(crowd[1])
	same(healths(crowd), [80, 90, 80, 90])


func test_a_self_hit_ignores_team_and_invulnerability():
	var hero = user()
	hero.make_invulnerable(9.0)
	ability(hero, {self_hit = hit(10, {statuses = [status(&"rage")]})}).try_use()
	same([hero.health, hero.get_stacks(&"rage")], [90, 1])


func test_auto_use_takes_the_nearest_enemy_within_reach_however_time_is_cut():
	for cut in [1, 7, 300]:
		var hero = user()
		var crowd = [
			target(3.0, {team = 1}), target(9.0), target(-6.0, {health = 20}), target(30.0)
		]
		var aura = ability(
			hero, {auto_use = true, reach = 10.0, cooldown = 1.0, target_hit = hit(10)}
		)
		var refusals = listen(aura, ["refused"])
		for part in cut:
			aura.advance(5.0 / cut)
		same([healths(crowd), refusals], [[100, 70, 0, 100], []])
		aura.reach = 0.0
		aura.advance(1000.0)
		same(healths(crowd), [100, 0, 0, 0])
		(crowd + [hero]).map(func(stats): stats.get_parent().free())


func test_it_works_with_no_positions_at_all():
	var sides = [1, 2].map(func(team): return make("CombatStats", {team = team}, make("Node")))
	ability(sides[0], {auto_use = true, cooldown = 1.0, target_hit = hit(10)}).advance(2.0)
	same(healths(sides), [100, 80])


func test_a_trap_needs_no_stats():
	var foe = target(10.0)
	var trap = make("CombatAbility", {auto_use = true, cooldown = 9.0, projectile = bolt()}, body())
	var kills = listen(foe, ["damaged"])
	await steps(20)
	check(foe.health == 90 and kills[0][2] == trap.get_parent())


func test_it_makes_one_space_for_its_level_which_goes_with_that():
	var levels = [body(), body()]
	var guns = []
	for level in levels + levels:
		var stats = make("CombatStats", {}, body(0.0, level))
		guns.append(ability(stats, {projectile = bolt()}))
	same(spaces_under(self), [])
	guns.map(func(gun): gun.try_use())
	guns[0].get_parent().free()
	for level in levels:
		same(spaces_under(level).map(func(each): return each.get_count()), [2])
	same(levels[0].get_child_count(), 1)


func test_it_can_fire_while_its_level_is_still_getting_ready():
	var level = make("Node" + dimension, {}, null)
	var gun = ability(make("CombatStats", {}, body(0.0, level)), {projectile = bolt()})
	gun.ready.connect(func(): check(gun.try_use() and gun.try_use()))
	add_child(level)
	await frames(2)
	same(spaces_under(level).map(func(each): return each.get_count()), [2])


func test_one_that_only_heals_chooses_the_nearest_wounded_friend():
	var shaman = user()
	var crowd = [
		target(3.0, {team = 2, health = 50}),
		target(5.0, {team = 1}),
		target(9.0, {team = 1, health = 85})
	]
	var terms = {auto_use = true, cooldown = 1.0, target_hit = hit(10, {heals = true})}
	var mend = ability(shaman, terms)
	var uses = listen(mend, ["fired"])
	mend.advance(9.0)
	same([healths(crowd), uses.size()], [[50, 100, 100], 2])


func test_with_needs_sight_it_leaves_out_those_behind_a_wall():
	var crowd = [target(10.0), target(-20.0)]
	var bow = ability(user(), {projectile = bolt()})
	wall(5.0)
	await steps(2)
	check(bow.find_target() == crowd[0])
	bow.needs_sight = true
	check(bow.find_target() == crowd[1])


func test_a_projectile_that_falls_is_lobbed_onto_its_target():
	var foe = target_at(60.0, 20.0)
	var sling = ability(user(), {projectile = bolt({gravity = 40.0})})
	space.clear()
	sling.try_use(foe)
	space.advance(2.0)
	same(foe.health, 90)


func test_a_crowd_on_auto_use_follows_its_prey_and_a_move_to_another_parent():
	var prey = user({max_health = 9999})
	var biters = range(60).map(func(index): return target(20.0 + index * 3.0, {team = 2}))
	var terms = {auto_advance = true, auto_use = true, reach = 4.0, cooldown = 9.0}
	var bites = biters.map(func(each): return ability(each, terms.merged({target_hit = hit(1)})))
	await steps(3)
	move(prey, 50.0)
	await steps(3)
	same(prey.health, 9996)
	bites[59].reparent(biters[10].get_parent())
	await steps(3)
	same(prey.health, 9995)
