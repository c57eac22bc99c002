extends "shot_case.gd"
## A space in its world: what counts as a target, time, and limits.


func test_its_mask_and_the_engines_switches_choose_its_targets():
	var victim = target(10.0)
	var area = hurtbox_of(victim)
	area.collision_layer = 4
	shoot(bolt({target_mask = 3}))
	for switch in [
		[area, "monitorable", false],
		[area.get_child(0), "disabled", true],
		[area, "collision_layer", 0],
		[victim.get_parent(), "process_mode", Node.PROCESS_MODE_DISABLED],
		[victim, "replica", true],
	]:
		var before = switch[0].get(switch[1])
		switch[0].set(switch[1], switch[2])
		shoot(bolt())
		switch[0].set(switch[1], before)
	same(victim.health, 100)
	shoot(bolt({target_mask = -1}))
	same(victim.health, 90)


func test_a_pooled_or_late_linked_target_counts_from_when_it_is_in_play():
	var victim = target(10.0)
	var pooled = victim.get_parent()
	remove_child(pooled)
	shoot(bolt())
	add_child(pooled)
	var late = box("CombatHurtbox", {}, body(5.0))
	shoot(bolt())
	late.stats = make("CombatStats", {}, body(99.0))
	shoot(bolt())
	same(healths([victim, late.stats]), [90, 90])


func test_another_world_is_out_of_its_way():
	var other = make("SubViewport", {own_world_3d = true})
	var hidden = make("CombatStats", {}, body(10.0, other))
	hurtbox(hidden)
	shoot(bolt())
	same([hidden.health, space.nearest_enemy(at(0.0), 99.0, null)], [100, null])
	make("CombatSpace" + dimension, {}, other).ray(hit(10), at(0.0), at(20.0))
	same(hidden.health, 90)


func test_a_pause_holds_it_and_clear_takes_it_away_in_silence():
	var victim = target(5.0)
	var heard = listen(space, ["ended"])
	space.auto_advance = true
	space.fire(bolt(), at(0.0), at(1.0))
	get_tree().paused = true
	await steps(10)
	get_tree().paused = false
	same([victim.health, space.get_count()], [100, 1])
	space.clear()
	await steps(10)
	same([victim.health, space.get_count(), heard], [100, 0, []])


func test_any_cut_of_time_gives_the_same():
	var results = []
	for cut in [1, 7, 120, 1000]:
		var crowd = range(8).map(func(index): return target_at(index * 9.0 + 5.0, index))
		var heard = listen(space, ["ended"])
		var shot = bolt({count = 9, spread = 50.0, homing = 40.0, pierce = 1, burst_radius = 3.0})
		space.fire(shot, at(0.0), at(1.0))
		for part in cut:
			space.advance(2.0 / cut)
		results.append([healths(crowd), heard.duplicate()])
		crowd.map(func(stats): stats.get_parent().free())
	same(results[0][1].size(), 9)
	results.map(func(each): same(each, results[0]))


func test_past_its_limit_it_refuses_with_one_error():
	var swarm = bolt({count = 1000})
	for volley in 100:
		space.fire(swarm, at(0.0), at(1.0))
	var overflow = func():
		for attempt in 50:
			same(space.fire(bolt(), at(0.0), at(1.0)), 0)
	await refused(overflow, ["CombatSpace" + dimension, "100000 shots"])
	same(space.get_count(), 100_000)


func test_bad_arguments_are_named():
	await refused(func(): space.fire(null, at(0.0), at(1.0)), ["projectile", "null"])
	await refused(func(): space.fire(bolt(), at(NAN), at(1.0)), ["from", "NaN"])
	await refused(func(): space.fire(bolt(), at(0.0), at(0.0)), ["direction", "somewhere"])
	await refused(func(): space.burst(hit(1), at(0.0), -1.0), ["radius", "-1"])
	await refused(func(): space.ray(bolt(), at(0.0), at(1.0)), ["hit", "CombatHit"])
	same(space.get_count(), 0)
