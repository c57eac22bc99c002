extends "run_case.gd"
## The upgrades that give the hero something new to do.


func types_of_hits(monster):
	var types = []
	monster.stats.hit_taken.connect(func(hit, ..._rest): types.append(hit.type))
	return types


func swing_whole_chain():
	var swings = listen(hero.get_node("%Arm"), ["swung"])
	while swings.size() < rack.get_current_weapon().chain.size():
		Hands.type(KEY_X)
		await frames()


func test_the_end_of_a_chain_reaches_far_only_with_its_weapons_upgrade():
	var upgrades = {
		sword = &"ember_edge", dagger = &"viper_fang", spear = &"frost_tip", hammer = &"thunderhead"
	}
	for weapon in upgrades:
		await open_yard()
		var far = summon_dummy("skeleton", 190)
		var behind = summon_dummy("skeleton", -150)
		var types = [types_of_hits(far), types_of_hits(behind)]
		rack.select(SLOTS[weapon])
		for is_held in [false, true]:
			hero.position.x = 260.0
			await swing_whole_chain()
			await until(func(): return not hero.get_node("%Arm").is_committed())
			await frames(10)
			shot("move_" + weapon)
			await frames(70)
			same(rack.get_current_weapon().type in types[0], is_held, weapon)
			same(not types[1].is_empty(), is_held and weapon == "hammer", weapon)
			loadout.give(upgrades[weapon])


func test_a_thrown_dagger_needs_its_upgrade_and_its_kill_scores_but_adds_no_combo():
	await practise("forest/trailhead")
	same(hero.throw.get_refusal(), "missing_tag")
	loadout.give(&"bandolier")
	var monster = get_tree().get_first_node_in_group("monsters")
	monster.stats.health = 1
	hero.enter(game.level.bounds(), monster.position + Vector2(70, 0))
	await frames(2)
	check(hero.throw.try_use(hero.throw.find_target()))
	await until(monster.stats.is_dead, 1.0)
	await frames(2)
	same([hero.facing, hero.throw.get_charges(), game.get_node("ComboMeter").combo], [-1.0, 1, 0])
	check(run.get_tally().monsters >= monster.points)


func test_a_critical_hit_calls_lightning_on_the_monster_behind_too():
	await open_yard()
	var types = [50, 110, 240].map(func(gap): return types_of_hits(summon_dummy("slime", gap)))
	loadout.give(&"storm_call")
	hero.stats.set_base(&"critical_chance", 1.0)
	Hands.type(KEY_X)
	await frames(12)
	shot("move_lightning")
	same(types, [[&"slash", &"lightning"], [&"lightning"], []])


func test_a_kill_bursts_into_shards_that_slow_another():
	await open_yard()
	var other = summon_dummy("skeleton", 150)
	summon_dummy("slime", 50).stats.health = 1
	loadout.give(&"shatter")
	Hands.type(KEY_X)
	await frames(18)
	shot("move_shards")
	await until(func(): return other.stats.get_stacks(&"chill") > 0, 2.0)


func test_rolls_come_in_twos_and_end_in_fire():
	await open_yard()
	var dummy = summon_dummy("slime", 140)
	loadout.give(&"falcon_feather")
	loadout.give(&"cinder_roll")
	check(hero.dodge.try_use())
	await frames(26)
	shot("move_cinders")
	same([dummy.stats.get_stacks(&"ablaze"), hero.stats.get_stacks(&"ablaze")], [1, 0])
	check(hero.dodge.try_use())
	await frames(20)
	same(hero.dodge.get_refusal(), "cooldown")


func test_a_perfect_dodge_gives_poise_and_a_riposte_cuts_the_attacker():
	await open_yard()
	loadout.give(&"riposte")
	var skeleton = summon("skeleton", 50)
	var types = types_of_hits(skeleton)
	await until(func(): return skeleton.state == Monster.State.WINDUP)
	await frames(roundi(skeleton.attacks[0].windup_seconds * 60.0) - 4)
	hero.dodge.try_use()
	await frames(18)
	shot("move_riposte")
	same([types, hero.stats.get_stacks(&"poised")], [[&"riposte"], 1])


func test_a_continued_run_has_its_moves_and_their_spent_charges():
	await start()
	for id in [&"bandolier", &"falcon_feather"]:
		loadout.give(id)
	await frames(2)
	hero.throw.try_use()
	await open(MENU)
	await start({resume = true})
	same([hero.throw.get_charges(), hero.dodge.get_charges()], [1, 2])
	await frames(15)
	check(hero.throw.try_use() and hero.dodge.try_use())
