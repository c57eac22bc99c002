extends "combat_case.gd"


func test_20_with_attack_a_critical_a_hurtbox_resistance_and_armour_takes_41():
	var hero = fighter({attributes = {attack = 11.25}})
	var stats = defended({armour = 5, resistances = {physical = 0.5}})
	var head = make("CombatHurtbox2D", {multiplier = 1.5}, stats.get_parent())
	head.position = Vector2(0, -9)
	stats.get_parent().position.x = 30.0
	var chop = hit(20, {critical_chance = 1.0})
	chop.scaling[&"attack"] = 1.0
	var heard = listen(stats, ["damaged", "hit_resolved"])
	var dealt = listen(hero, ["hit_dealt"])
	same(head.take_hit(chop, hero.get_parent()), 41)
	var result = heard[1][1]
	check(dealt == [["hit_dealt", result]] and heard[0][3], str(heard))
	var parts = ["hit", "source", "attacker", "target", "hitbox", "hurtbox"]
	check(values_of(result, parts) == [chop, hero.get_parent(), hero, stats, null, head])
	same(values_of(result, ["position", "direction"]), [Vector2(30, -9), Vector2.RIGHT])
	same(
		values_of(result, ["amount", "lost", "critical", "killed", "refusal"]),
		[41, 41, true, false, ""]
	)
	same(
		result.explain(),
		"(20 + 11.25 attack) x 2 critical x 1.5 hurtbox x 0.5 resistance - 5 armour = 41 physical"
	)


func test_a_result_tells_of_a_shield_a_kill_and_a_refusal():
	var stats = fighter({health = 5, shield = pool({value = 8})})
	var heard = listen(stats, ["hit_resolved"])
	stats.take_damage(20)
	stats.take_damage(20)
	var parts = ["amount", "absorbed", "lost", "killed", "refusal"]
	var results = column(heard, 1)
	same(results.map(values_of.bind(parts)), [[20, 8, 5, true, ""], [0, 0, 0, false, "dead"]])
	same(
		results.map(func(each): return each.explain()),
		["20 physical, 8 on the shield", "refused: dead"]
	)


func test_each_target_rolls_by_its_seed():
	var rolls = func(seed_value):
		var stats = fighter({max_health = 9999, random_seed = seed_value})
		return range(60).map(func(_each): return stats.take_hit(hit(3, {max_amount = 6})))
	same([rolls.call(1).min(), rolls.call(1).max()], [3, 6])
	var runs = [1, 1, 0, 0].map(rolls)
	check(runs[0] == runs[1] and runs[2] != runs[3])


func test_a_filter_sees_the_attackers_amount_and_may_refuse():
	var hero = fighter({attributes = {attack = 5, damage_dealt = 2}})
	var seen = []
	var parry = func(copy, _source):
		seen.append([copy.amount, copy.critical, copy.scaling.size()])
		return seen.size() > 1
	var stats = fighter({hit_filter = parry})
	var heard = listen(stats, ["hit_refused"])
	var chop = hit(10, {scaling = {attack = 1}, critical_chance = 1.0})
	same([stats.take_hit(chop, hero), stats.take_hit(chop, hero)], [0, 60])
	same([seen[0], column(heard, 2)], [[60, true, 0], ["filtered"]])


func test_heals_and_lasting_hits_are_not_dodged():
	var stats = fighter({health = 50, attributes = {dodge_chance = 1}})
	var heard = listen(stats, ["hit_refused"])
	for blow in [hit(9), hit(5, {lasting = true}), hit(20, {heals = true})]:
		stats.take_hit(blow)
	same([stats.health, column(heard, 2)], [65, ["dodged"]])


func test_a_preview_gives_both_ends_and_changes_nothing():
	var hero = fighter({team = 1, attributes = {attack = 2, critical_chance = 0.1}})
	var stats = defended({armour = 1}, {shield = pool({value = 3})})
	var chop = hit(10, {max_amount = 14, scaling = {attack = 1}})
	var before = [stats.get_state(), stats.shield.value]
	same(stats.preview_hit(chop, hero), Vector2i(8, 28))
	same([stats.get_state(), stats.shield.value], before)
	stats.set_base(&"dodge_chance", 0.5)
	stats.health = 20
	same(stats.preview_hit(chop, hero), Vector2i(0, 20))
	stats.team = 1
	same(stats.preview_hit(chop, hero), Vector2i.ZERO)


func test_life_steal_and_thorns_follow_the_health_really_lost():
	var hero = fighter({health = 50, attributes = {life_steal = 0.5, thorns = 1}})
	var stats = fighter({health = 20, attributes = {thorns = 0.25}})
	var heard = listen(hero, ["healed", "hit_taken"])
	stats.take_hit(hit(99), hero)
	same([hero.health, heard[0], heard[1][1].type], [55, ["healed", 10], &"thorns"])
	check(heard.size() == 2 and heard[1][3] == stats.get_parent())


func test_a_status_keeps_the_attackers_numbers_also_through_a_save():
	var wizard = fighter({attributes = {magic = 3, damage_dealt = 2}})
	var fire = status(&"fire", {tick_hit = hit(1, {scaling = {magic = 1}})})
	var stats = fighter()
	stats.take_hit(hit(0, {statuses = [fire]}), wizard)
	wizard.get_parent().free()
	var twin = fighter()
	check(twin.set_state(through_json(stats.get_state())), twin.last_error)
	twin.advance(3.0)
	same(twin.health, 76)


func test_a_racks_strike_counts_the_attackers_attributes():
	var hero = fighter({attributes = {damage_dealt = 1.5, critical_chance = 1}})
	var sword = make("Weapon", {min_damage = 10, max_damage = 10, critical_chance = 0.0})
	var rack = make("WeaponRack", {weapons = [sword], wielder = hero})
	var heard = listen(hero, ["hit_dealt"])
	same(
		[rack.strike(fighter()), heard[0][1].explain()],
		[30, "10 x 2 critical x 1.5 damage_dealt = 30 physical"]
	)


func test_knock_back_is_away_from_the_source_and_fades():
	var stats = fighter()
	same(stats.get_knock_back(), Vector2.ZERO)
	stats.take_hit(hit(1, {knock_back = 300.0}), make("Node2D", {position = Vector2(0, 40)}))
	var pushes = [0.0, 0.1, 0.15].map(
		func(seconds):
			stats.advance(seconds)
			return Vector2i(stats.get_knock_back().round())
	)
	same(pushes, [Vector2i(0, -300), Vector2i(0, -180), Vector2i.ZERO])


func test_the_dead_are_freed_after_their_time_unless_revived():
	var crowd = [-1.0, 0.0, 1.0, 1.0].map(func(wait): return fighter({free_after_death = wait}))
	var are_going = func():
		return crowd.map(func(each): return each.get_parent().is_queued_for_deletion())
	for stats in crowd:
		stats.take_damage(999)
		stats.advance(0.9)
	same(are_going.call(), [false, true, false, false])
	crowd[3].revive()
	crowd.map(func(stats): stats.advance(0.1))
	same(are_going.call(), [false, true, true, false])
