extends "combat_case.gd"


func test_a_filter_changes_a_copy_before_the_resistance():
	var stats = defended({resistances = {&"ice": 0.5}})
	var blow = hit(10, {statuses = [burn()]})
	var heard = listen(stats, ["hit_taken"])
	stats.hit_filter = func(copy, source):
		copy.amount *= 3 if source == "behind" else 0
		copy.type = &"ice"
		copy.statuses.clear()
	same([stats.take_hit(blow, "behind"), stats.take_hit(blow, "before")], [15, 0])
	same([blow.amount, blow.type, blow.statuses.size()], [10, &"physical", 1])
	same([heard[0][1].amount, stats.get_stacks(&"burn")], [30, 0])


func test_a_filter_gets_a_games_own_class_of_hit():
	var script = GDScript.new()
	script.source_code = "extends CombatHit\n@export var pierces := false"
	script.reload()
	var arrow = script.new()
	arrow.pierces = true
	var stats = fighter()
	stats.hit_filter = func(copy, _source): copy.lasting = copy.pierces
	stats.take_hit(arrow)
	same([stats.health, stats.regenable_health], [90, 0])


func test_a_filter_may_strike_back_or_kill_or_free_its_own_stats():
	var attacker = fighter()
	var thorny = fighter({hit_filter = func(copy, source): source.take_hit(copy)})
	same([thorny.take_hit(hit(10), attacker), attacker.health], [10, 90])
	var deaths = listen(thorny, ["died"])
	thorny.hit_filter = func(_copy, _source): thorny.health = 0
	same([thorny.take_hit(hit(10)), deaths.size()], [0, 1])
	var hurtbox = make("CombatHurtbox2D", {stats = attacker})
	attacker.hit_filter = func(_copy, _source): hurtbox.stats.free()
	same([hurtbox.take_hit(hit(10)), is_instance_valid(attacker)], [0, false])


func test_a_filter_that_is_wrong_or_never_ends_is_named():
	var stats = fighter({hit_filter = func(): pass})
	await refused(stats.take_damage.bind(10), ["CombatStats", "hit_filter", "a source"])
	same(stats.health, 90)
	stats.hit_filter = func(_copy, _source): stats.take_damage(1)
	await refused(stats.take_damage.bind(1), ["hit_filter", "16 deep"])
	same(stats.health, 74)
