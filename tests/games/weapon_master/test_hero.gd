extends "run_case.gd"


func test_a_jump_is_buffered_and_has_ledge_grace():
	await open_yard()
	var ground = hero.position.y
	# From 20 px he lands in 10 frames; from 200 px he is still falling.
	for attempt in [[200, 3, true], [200, 10, false], [20, 7, true], [90, 9, false]]:
		await frames(70)
		hero.position.y = ground - attempt[0]
		await frames(attempt[1])
		Hands.key(KEY_SPACE, true)
		await frames(14 if attempt[0] == 90 else 7)
		same(hero.velocity.y < 0.0, attempt[2], str(attempt))
		Hands.key(KEY_SPACE, false)


func height_of_jump():
	var top = hero.position.y
	for frame in 60:
		await frames()
		top = minf(top, hero.position.y)
	return hero.position.y - top


func test_a_tap_on_the_screen_jumps_fully_and_a_tap_on_a_key_hops():
	await open_yard()
	Hands.key(KEY_SPACE, true)
	await frames(3)
	Hands.key(KEY_SPACE, false)
	check(await height_of_jump() < 70.0)
	Hands.poke(Vector2(400, 200))
	await frames(40)
	Hands.finger(1, game.find_child("Jump"))
	await frames(3)
	Hands.finger(1, null)
	check(await height_of_jump() > 100.0)


func test_the_hero_is_a_sixth_of_the_screen_above_less_than_a_quarter_of_ground():
	await start()
	await frames(30)
	var body = get_viewport().canvas_transform * hero.hurt_box()
	check(body.size.y > SCREEN.y * 0.15 and body.end.y > SCREEN.y * 0.75, str(body))


func test_each_weapon_steps_through_its_chain_and_has_an_air_attack():
	for weapon_name in SLOTS:
		await open_yard()
		add_child(Film.new("weapon_" + weapon_name, 16, 3))
		var dummy = summon_dummy("slime", 50)
		rack.select(SLOTS[weapon_name])
		var weapon = rack.get_current_weapon()
		var arm = hero.get_node("%Arm")
		var landed = []
		dummy.stats.damaged.connect(func(..._hit): landed.append(arm.swing))
		while landed.size() < weapon.chain.size():
			Hands.type(KEY_X)
			await frames()
		await until(func(): return not arm.is_swinging())
		hero.enter(game.level.bounds(), dummy.position - Vector2(40, 16))
		await frames(2)
		Hands.type(KEY_X)
		await frames(40)
		check(weapon.chain.size() >= 2 and not weapon.air_swing in weapon.chain)
		check(landed == Array(weapon.chain) + [weapon.air_swing], "%s: %s" % [weapon_name, landed])
		same(game.find_child("WeaponName").text, weapon_name.capitalize())
		get_child(-1).free()


func test_the_sword_cuts_a_crowd_and_the_dagger_stabs_one():
	await open_yard()
	for gap in [30, 40, 50]:
		summon_dummy("slime", gap)
	for expected in [["sword", 3], ["dagger", 1]]:
		rack.select(SLOTS[expected[0]])
		var hits = listen(rack, ["hit_landed"])
		Hands.type(KEY_X)
		await frames(60)
		same(hits.size(), expected[1], expected[0])


func test_a_blow_that_catches_him_in_mid_swing_hurts_more():
	await open_yard()
	rack.select(SLOTS.hammer)
	var hit = make("CombatHit", {amount = 400})
	same(hero.get_node("%Hurtbox").take_hit(hit), 400)
	same(hero.stats.regenable_health, 200)
	await until(func(): return hero.stats.regenable_health == 0)
	Hands.type(KEY_X)
	await frames(5)
	same(hero.get_node("%Hurtbox").take_hit(hit, summon_dummy("slime", 200)), 700)
	same(hero.stats.regenable_health, 175)
	check(hero.get_node("%Caught").visible)


## After a wound of 2000, he cuts at a slime until the rest has faded. Returns the health won back.
func win_back(difficulty, has_aura):
	await open_yard(difficulty)
	summon_dummy("slime", 45)
	rack.select(SLOTS.sword)
	while rack.has_aura(rack.selected) != has_aura:
		rack.level += 1
	hero.stats.take_damage(2000)
	same([hero.stats.regenable_health, game.find_child("Wound").text], [1000, "Win back 1000!"])
	for frame in 320:
		Hands.type(KEY_X)
		await frames()
	same([hero.stats.regenable_health, game.find_child("Wound").visible], [0, false])
	return hero.stats.health - 3000


func test_the_three_auras_win_back_different_shares_of_a_wound():
	var easy = await win_back("easy", true)
	var normal = await win_back("normal", true)
	var hard = await win_back("hard", true)
	check(easy > normal * 1.25 and normal > hard * 1.25 and hard > 0, str([easy, normal, hard]))
	same(await win_back("hard", false), 0)


func test_the_health_to_win_back_shows_in_gold():
	await open_yard()
	hero.stats.take_damage(2000)
	await frames(30)
	shot("weapon_master_wound")
	var style = game.get_node("Hud/Safe/Health").get_theme_stylebox("regenable")
	same(style.texture.resource_path, FOLDER + "art/regenable.png")


func test_potions_and_rations_heal_and_a_life_adds_one():
	await start()
	hero.stats.take_damage(4000)
	for drop in ["potion", "ration", "life"]:
		Feel.spawn(game.drops[drop], hero)
	await frames(30)
	same([hero.stats.health, game.get_node("Lives").lives], [3800, 4])


func test_every_upgrade_does_something():
	await open_yard()
	check(loadout.pool.size() >= 20)
	var effects = ["damage_bonus", "critical_chance", "life_steal", "heat", "combo_seconds"]
	effects += ["target_status", "wielder_status", "max_health", "regenable_share"]
	effects += ["modifiers", "triggers", "tags"]
	for upgrade in loadout.pool:
		check(effects.any(func(effect): return upgrade.get(effect)), upgrade.id + " does nothing")
		check(loadout.give(upgrade.id) and upgrade.icon != null, upgrade.id)
