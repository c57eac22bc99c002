extends "combat_case.gd"
## The balance table's answer is what the nodes do in play.


func maybe(value, otherwise = 0):
	return value if randf() < 0.4 else otherwise


func tenths(most):
	return randi_range(1, most) / 10.0


func new_target():
	var body = make("Node2D")
	var bases = {
		&"armour": maybe(3.0), &"health_per_second": maybe(2.5), &"resistance.physical": maybe(0.25)
	}
	var stats = make(
		"CombatStats", {team = 2, attributes = bases, invulnerability_seconds = maybe(0.45)}, body
	)
	if randf() < 0.3:
		stats.shield = make("CombatPool", {max_value = 20.0, per_second = 5.0, delay = 0.5}, body)
	return stats


func new_hit():
	var burn = {
		seconds = tenths(30),
		tick_seconds = tenths(8),
		max_stacks = 3,
		tick_hit = make("CombatHit", {amount = 2})
	}
	return make(
		"CombatHit",
		{
			amount = randi_range(20, 40),
			scaling = {&"attack": 1.5},
			statuses = maybe([make("CombatStatus", burn)], [])
		}
	)


func new_attack():
	var body = make("Node2D")
	var stats = make(
		"CombatStats", {team = 1, attributes = {&"attack": 4.0, &"haste": maybe(1.5, 1.0)}}, body
	)
	var pool = make("CombatPool", {max_value = 30.0, per_second = 16.0}, body)
	var spell = {
		target_hit = new_hit(),
		cooldown = tenths(10),
		cast_seconds = maybe(tenths(5)),
		active_seconds = maybe(tenths(5)),
		max_charges = maybe(3, 1),
		cost = maybe(20.0),
		auto_use = true,
	}
	return {stats = stats, gear = [], means = make("CombatAbility", spell, body), pool = pool}


func test_any_fight_takes_the_hits_and_the_seconds_that_were_foretold():
	for fight in 400 if long else 40:
		var target = new_target()
		var attack = new_attack()
		var creature = {stats = target, gear = [], multiplier = 1.0}
		var foretold = ClassDB.class_call_static(
			&"ArcadeTools", &"time_to_kill", attack, creature, 1.0
		)
		var played = {hits = 0, began = 0, ended = 0}
		attack.means.started.connect(
			func(): played.began = Engine.get_physics_frames(), CONNECT_ONE_SHOT
		)
		target.died.connect(func(): played.ended = Engine.get_physics_frames())
		target.hit_taken.connect(func(hit, _lost, _source): played.hits += int(not hit.lasting))
		await until(target.is_dead, 60.0)
		same(
			[played.hits, played.ended - played.began],
			[int(foretold.hits), roundi(foretold.seconds * 60.0)],
			"fight %d" % fight
		)
		target.get_parent().free()
		attack.stats.get_parent().free()
