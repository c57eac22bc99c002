extends "fights_case.gd"
## docs/guides/combat.md


func test_a_sword_hits_an_enemy_once_a_swing_and_no_friend():
	begin()
	var friend = creature("Friend", 1, Vector2(28, 0))
	add_sword(hit(20))
	await run()
	await swing()
	same(health_of([hero, friend, slime]), [100, 100, 80])
	await swing()
	same(health_of([slime]), [60])


func test_each_defence_in_the_table():
	var rows = [
		[{armour = 5}, 85],
		[{resistances = {&"physical": 0.5}}, 90],
		[{resistances = {&"physical": 1.0}}, 100],
		[{resistances = {&"physical": -1.0}}, 60],
	]
	for row in rows:
		begin()
		add_sword(hit(20))
		stats_of(slime).defence = make("CombatDefence", row[0])
		await run()
		await swing()
		same(health_of([slime]), [row[1]])
		level.free()


func test_a_shield_takes_the_first_points_and_recharges():
	begin()
	add_sword(hit(20))
	var shield = add(slime, "CombatPool", {max_value = 8, per_second = 4, delay = 2})
	stats_of(slime).shield = shield
	await run()
	await swing()
	await frames(90)
	same([stats_of(slime).health, shield.value], [88, 0.0])
	await frames(150)
	same(shield.value, 8.0)


func test_a_burning_sword_and_a_slime_that_is_immune():
	for row in [[0.0, 68, 1], [1.0, 80, 0]]:
		begin()
		add_sword(hit(20, {statuses = [burning()]}))
		stats_of(slime).defence = make("CombatDefence", {resistances = {&"fire": row[0]}})
		await run()
		await swing()
		same([stats_of(slime).health, stats_of(slime).get_stacks(&"burn")], [80, row[2]])
		await frames(240)
		same(health_of([slime]), [row[1]])
		level.free()


func test_lava_hurts_both_teams_and_a_spring_heals():
	begin(22.0)
	var heat = hit(5, {type = &"fire", lasting = true})
	var values = {position = Vector2(11, 0), hit = heat, repeat_seconds = 0.5}
	var lava = shaped(level, "CombatHitbox2D", values)
	lava.attacker = lava
	var heard = listen(stats_of(slime), ["damaged"])
	await run()
	await frames(45)
	same(health_of([hero, slime]), [90, 90])
	check(heard[0][2] == lava)
	heat.heals = true
	await frames(60)
	same(health_of([hero, slime]), [100, 100])


func test_knock_back_pushes_the_slime_away_and_fades():
	begin()
	add_sword(hit(20, {knock_back = 300}))
	slime.set_script(recipe("combat/slime.gd"))
	await run()
	await swing()
	await frames(60)
	check(slime.position.x > 65.0 and slime.velocity == Vector2.ZERO, str(slime.position))


func test_a_slow_and_a_stun_change_the_walk():
	begin()
	slime.set_script(recipe("combat/slime.gd"))
	slime.walk = Vector2(40, 0)
	await run()
	for row in [[&"slow", 0.5, 20.0], [&"stun", 0.0, 0.0]]:
		stats_of(slime).apply_status(status(row[0], {speed_factor = row[1]}))
		await frames(2)
		same(slime.velocity.x, row[2])


func test_a_dead_slime_drops_a_heart_that_only_the_hero_takes():
	var values = {hit = hit(25, {heals = true}), max_targets = 1, free_when_spent = true}
	var heart = shaped(null, "CombatHitbox2D", values.merged({collision_mask = 2}))
	heart.get_child(0).owner = heart
	var scene = PackedScene.new()
	scene.pack(heart)
	heart.free()
	begin()
	var other = creature("Other", 2, Vector2(50, 100))
	add_sword(hit(100))
	hero.get_node("CombatHurtbox2D").collision_layer = 3
	stats_of(slime).free_after_death = 0.5
	var loot = add(slime, "LootTable", {entries = {&"heart": 1.0}, scenes = {&"heart": scene}})
	var drops = listen(loot, ["dropped"])
	await run()
	await swing()
	await frames(30)
	heart = drops[0][2]
	check(not is_instance_valid(slime) and heart.position == Vector2(50, 0))
	for body in [other, hero]:
		check(is_instance_valid(heart))
		stats_of(body).health = 50
		body.position = Vector2(50, 0)
		await frames(5)
	check(not is_instance_valid(heart))
	same(health_of([other, hero]), [50, 75])


func test_a_parry_refuses_hits_for_a_moment_but_not_burns_or_healing():
	begin()
	var stats = stats_of(hero)
	add(hero, "Timer", {script = recipe("combat/parry.gd"), one_shot = true, stats = stats})
	var refusals = listen(stats, ["hit_refused"])
	await run()
	Hands.type(KEY_ESCAPE)
	await frames(15)
	for each in [hit(20), hit(7, {lasting = true}), hit(2, {heals = true})]:
		stats.take_hit(each)
	same([stats.health, column(refusals, 2)], [95, ["filtered"]])
	await frames(6)
	same(stats.take_hit(hit(20)), 20)


func test_the_worked_example():
	begin()
	add_sword(hit(20, {scaling = {&"attack": 1.0}, critical_chance = 1.0}))
	stats_of(hero).attributes = {&"attack": 11.25}
	slime.get_node("CombatHurtbox2D").multiplier = 1.5
	stats_of(slime).defence = make("CombatDefence", {armour = 5, resistances = {&"physical": 0.5}})
	var results = listen(stats_of(slime), ["hit_resolved"])
	await run()
	await swing()
	same(
		results[0][1].explain(),
		"(20 + 11.25 attack) x 2 critical x 1.5 hurtbox x 0.5 resistance - 5 armour = 41 physical"
	)
