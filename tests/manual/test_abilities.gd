extends "fights_case.gd"
## docs/guides/abilities.md

const BUTTON := "res://addons/arcade_kit/hud/combat_ability_button.tscn"


func begin_with_fireball():
	begin(150.0)
	return add(hero, "CombatAbility", {cooldown = 0.5, projectile = shot_of(25)})


func test_a_button_casts_at_the_nearest_enemy_and_waits_for_the_cooldown():
	var fireball = begin_with_fireball()
	slime.position = Vector2(0, 150)
	make(BUTTON, {ability = fireball, action = &"ui_accept"}, add(level, "CanvasLayer"))
	await run()
	for press in 2:
		Hands.type(KEY_SPACE)
		await frames(5)
	await frames(90)
	same(health_of([slime]), [75])


func test_two_clicks_use_up_the_mana():
	var fireball = begin_with_fireball()
	fireball.cost = 40
	add(hero, "CombatPool", {per_second = 5})
	var message = add(level, "Label")
	add(
		level,
		"Node2D",
		{script = recipe("abilities/caster.gd"), spell = fireball, message = message}
	)
	await run()
	for row in [[5, ""], [40, "Not ready"], [40, "Not ready"], [60, "Not enough mana"]]:
		Hands.poke(slime.position)
		await frames(row[0])
		same(message.text, row[1])
	same(health_of([slime]), [50])


func test_auto_use_fires_only_within_reach():
	var fireball = begin_with_fireball()
	fireball.auto_use = true
	fireball.reach = 200
	slime.position.x = 300
	await run()
	await frames(90)
	same(health_of([slime]), [100])
	slime.position.x = 150
	await frames(130)
	same(health_of([slime]), [0])


func test_a_bite_warns_and_misses_a_hero_who_leaves():
	begin(35.0)
	var values = {auto_use = true, reach = 30, cast_seconds = 0.4, cooldown = 1}
	var bite = add(slime, "CombatAbility", values.merged({target_hit = hit(15)}))
	await run()
	await frames(15)
	check(bite.is_casting() and stats_of(hero).health == 100)
	await frames(15)
	same(health_of([hero]), [85])
	await until(bite.is_casting)
	hero.position.x = -50
	await frames(60)
	same(health_of([hero]), [85])


func test_two_dashes_pass_through_hits_and_come_back_one_at_a_time():
	begin(-100.0)
	hero.set_script(recipe("abilities/hero.gd"))
	var modifiers = [modifier(&"dodge_chance", {add = 1})]
	var rush = status(&"", {seconds = 0.2, speed_factor = 4, modifiers = modifiers})
	var values = {name = "Dash", cooldown = 2, max_charges = 2}
	var dash = add(hero, "CombatAbility", values.merged({self_hit = hit(0, {statuses = [rush]})}))
	await run()
	Hands.key(KEY_RIGHT, true)
	for row in [[400.0, 0], [400.0, 0], [100.0, 10]]:
		Hands.type(KEY_ESCAPE)
		await frames(4)
		same([hero.velocity.x, stats_of(hero).take_hit(hit(10), slime)], row)
		await frames(16)
	for charges in [0, 1, 2]:
		same(dash.get_charges(), charges)
		await frames(120)


func test_a_sword_a_gun_and_a_meteor():
	begin()
	var sword = shaped(hero, "CombatHitbox2D", {position = Vector2(40, 0), hit = hit(10)})
	var effects = [
		{hitbox = sword, active_seconds = 0.2},
		{ray_hit = hit(10)},
		{burst_hit = hit(10), burst_radius = 20},
	]
	var abilities = effects.map(func(effect): return add(hero, "CombatAbility", effect))
	await run()
	for place in abilities.size():
		abilities[place].try_use(slime)
		await frames(20)
		same(health_of([slime]), [90 - 10 * place])


func test_three_potions():
	begin()
	var potions = add(hero, "CombatPool", {max_value = 3})
	var values = {self_hit = hit(10, {heals = true}), cost = 1, pool = potions}
	var drink = add(hero, "CombatAbility", values)
	await run()
	stats_of(hero).health = 50
	for attempt in 4:
		drink.try_use()
		await frames(30)
	same(health_of([hero]), [80])


func test_a_trap_fires_ahead_on_a_timer():
	begin()
	var mount = add(level, "Node2D", {position = Vector2(25, 0)})
	var trap = add(mount, "CombatAbility", {projectile = shot_of(10)})
	add(mount, "Timer", {autostart = true}).timeout.connect(trap.try_use)
	await run()
	await frames(150)
	same(health_of([hero, slime]), [100, 80])
