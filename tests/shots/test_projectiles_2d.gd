extends "shot_case.gd"


func test_the_defaults_are_those_of_its_dimension():
	var plain = make("CombatProjectile", {hit = hit(10)})
	var names = ["speed", "radius", "seconds", "pierce", "count", "target_mask", "wall_mask"]
	same(values_of(plain, names), [0.0, 0.0, 2.0, 0, 1, 0xFFFFFFFF, 1])
	var speed = 300.0 if dimension == "2D" else 20.0
	var radius = 4.0 if dimension == "2D" else 0.1
	var grazed = target_at(speed, 1.0 + radius * 0.9)
	var missed = target_at(speed / 2.0, 1.0 + radius * 1.1)
	var ends = listen(space, ["ended"])
	shoot(plain)
	shoot(plain, null, speed * 2.0)
	same(healths([grazed, missed]), [90, 100])
	same(column(ends, 2), ["hit", "expired"])
	near_point(ends[1][1], at(speed * 4.0))


func test_it_flies_by_itself_and_then_costs_nothing():
	var victim = target(20.0)
	space.auto_advance = true
	same(space.fire(bolt(), at(0.0), at(5.0)), 1)
	await steps(10)
	same([victim.health, space.get_count()], [100, 1])
	await steps(14)
	same([victim.health, space.get_count()], [90, 0])
	same(Performance.get_custom_monitor("Arcade Kit/Busy nodes"), 0)


func test_it_hits_at_any_speed_and_at_point_blank():
	var victim = target(500.0)
	for speed in [600.0, 3000.0, 77_777.0, 1_000_000.0]:
		shoot(bolt({speed = speed}))
	space.fire(bolt(), at(500.5), at(1.0))
	space.advance(1.0 / 60.0)
	same(victim.health, 50)


func test_the_nearest_comes_first_and_pierce_is_how_many_it_passes_through():
	var crowd = [40.0, 10.0, 30.0, 20.0].map(func(place): return target(place))
	var landed = listen(space, ["landed"])
	shoot(bolt({speed = 60_000.0, pierce = 2}))
	same(column(landed, 1).map(func(result): return crowd.find(result.target)), [1, 3, 2])


func test_each_creature_is_hit_once_by_the_hurtbox_that_is_met_first():
	var giant = target(12.0)
	hurtbox(giant, {multiplier = 3.0, position = at(3.0)})
	shoot(bolt({speed = 3.0, seconds = 20.0, pierce = 9}))
	same(giant.health, 90)
	space.fire(bolt({pierce = 9}), at(30.0), at(-1.0))
	space.advance(1.0)
	same(giant.health, 60)


func test_a_result_tells_where_and_which_way():
	var shooter = target(0.0)
	var victim = target(10.0)
	var heard = listen(space, ["landed", "ended"])
	var shot = bolt({hit = hit(10, {knock_back = 50.0})})
	shoot(shot, shooter.get_parent())
	same(names_of(heard), ["landed", "ended"])
	var result = heard[0][1]
	check(result.attacker == shooter and result.target == victim and result.hit == shot.hit)
	check(result.source == shooter.get_parent() and result.hurtbox == hurtbox_of(victim))
	near_point(result.position, at(9.0))
	near_point(result.direction, at(1.0))
	near_point(heard[1][1], at(8.75))
	near_point(victim.get_knock_back(), at(50.0))


func test_it_spares_its_attacker_and_passes_friends_and_the_dead_in_silence():
	var shooter = target(0.0, {team = 1})
	var others = [target(5.0, {team = 1}), target(10.0, {health = 0}), target(15.0, {team = 2})]
	var heard = listen(shooter, ["hit_dealt"])
	shoot(bolt(), shooter)
	same(healths([shooter] + others) + [heard.size()], [100, 100, 0, 90, 1])
	shoot(bolt({hit = hit(10, {friendly_fire = true})}), shooter)
	same(healths([shooter, others[0]]), [100, 90])


func test_healing_reaches_only_its_attackers_team():
	var healer = target(0.0, {team = 1})
	var hurt = [target(5.0, {team = 2, health = 50}), target(10.0, {team = 1, health = 50})]
	shoot(bolt({hit = hit(10, {heals = true})}), healer)
	same(healths(hurt), [50, 60])


func test_one_who_rolls_lets_it_pass_and_one_who_dodges_uses_it_up():
	var roller = target(5.0, {auto_advance = false})
	var dodger = target(10.0, {attributes = {&"dodge_chance": 1.0}})
	var last = target(15.0)
	roller.make_invulnerable(9.0)
	var refusals = listen(roller, ["hit_refused"])
	var heard = listen(space, ["landed", "ended"])
	shoot(bolt({speed = 10.0}))
	same([column(refusals, 2), names_of(heard), last.health], [["invulnerable"], ["ended"], 100])
	shoot(bolt({speed = 10.0, pierce = 1}))
	same(healths([roller, dodger, last]), [100, 100, 90])


func test_it_outlives_its_shooter_with_his_team_and_numbers():
	var shooter = target(0.0, {team = 1, attributes = {&"attack": 5.0}})
	var friend = target(5.0, {team = 1})
	var foe = target(10.0, {auto_advance = false})
	var fever = burn({tick_hit = hit(1, {scaling = {&"attack": 1.0}})})
	var shot = bolt({hit = hit(10, {scaling = {&"attack": 2.0}, statuses = [fever]})})
	space.fire(shot, at(0.0), at(1.0), shooter)
	shooter.set_base(&"attack", 20.0)
	space.fire(shot, at(0.0), at(-1.0), shooter)
	shot.hit.amount = 1
	shooter.get_parent().free()
	space.advance(1.0)
	foe.advance(1.0)
	same(healths([friend, foe]), [100, 74])


func test_count_and_spread_make_a_fan_and_attributes_add_to_it():
	var ends = listen(space, ["ended"])
	var fan = bolt({count = 3, spread = 180.0, seconds = 1.0})
	shoot(fan)
	for index in 3:
		near_point(ends[index][1], [at(0.0, -60.0), at(60.0), at(0.0, 60.0)][index])
	var archer = target(-50.0, {attributes = {&"extra_shots": 2.0}})
	same(space.fire(fan, at(0.0), at(1.0), archer), 5)


func test_extra_pierce_and_area_change_a_shot():
	var mage = target(-50.0, {attributes = {&"extra_pierce": 1.0, &"area": 4.0}})
	var crowd = [10.0, 20.0, 30.0].map(func(place): return target_at(place, 1.9))
	shoot(bolt())
	same(healths(crowd), [100, 100, 100])
	shoot(bolt(), mage)
	same(healths(crowd), [90, 90, 100])


func test_gravity_pulls_it_down():
	var ends = listen(space, ["ended"])
	shoot(bolt({gravity = 10.0}))
	near_point(ends[0][1], at(120.0) + down() * 20.0)


func test_homing_takes_the_nearest_enemy_and_then_the_next():
	var shooter = target(0.0, {team = 1})
	var friend = target_at(0.0, 5.0, {team = 1})
	var foes = [target_at(-10.0, 30.0), target_at(-60.0, 0.0)]
	var landed = listen(space, ["landed"])
	space.fire(bolt({homing = 720.0, pierce = 1, seconds = 5.0}), at(0.0), at(1.0), shooter)
	space.advance(0.2)
	foes[0].get_parent().position = at(20.0, 30.0)
	space.advance(5.0)
	same(column(landed, 1).map(func(result): return foes.find(result.target)), [0, 1])
	same(friend.health, 100)


func test_a_burst_hits_each_once_wherever_the_shot_ends():
	var crowd = [target(10.0), target_at(9.0, 5.0), target_at(9.0, 7.0), target_at(120.0, 4.0)]
	var blasts = listen(space, ["blasted"])
	shoot(bolt({burst_radius = 5.0}))
	same(healths(crowd), [90, 90, 100, 100])
	shoot(bolt({burst_radius = 5.0, pierce = 1}))
	same(healths(crowd), [80, 80, 100, 90])
	same(column(blasts, 2), [5.0, 5.0, 5.0])


func test_a_trigger_fires_one_which_triggers_nothing():
	var spark = trigger("hit", null, {projectile = bolt()})
	var shards = trigger("kill", null, {projectile = bolt({hit = hit(3)})})
	var hero = target(0.0)
	hero.apply_status(status(&"gift", {seconds = 0.0, triggers = [spark]}))
	var foes = [target_at(0.0, 20.0), target_at(30.0, 20.0)]
	space.clear()
	foes[0].take_hit(hit(10), hero)
	space.advance(5.0)
	same(healths(foes), [80, 100])
	hero.apply_status(status(&"other", {seconds = 0.0, triggers = [shards]}))
	hero.remove_status(&"gift")
	foes[0].take_hit(hit(80), hero)
	space.advance(5.0)
	same(healths(foes), [0, 97])


func test_a_launch_is_told_once_for_a_volley_also_a_triggers():
	var volley = bolt({count = 3, spread = 30.0})
	var launches = listen(space, ["launched"])
	space.fire(volley, at(2.0), at(1.0))
	var hero = target(0.0)
	var answer = trigger("hurt", null, {projectile = volley})
	hero.apply_status(status(&"gift", {triggers = [answer]}))
	hero.take_hit(hit(1), target(30.0))
	same(launches, [["launched", volley, at(2.0)], ["launched", volley, at(0.0)]])
