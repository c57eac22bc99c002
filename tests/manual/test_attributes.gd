extends "fights_case.gd"
## docs/guides/attributes.md

var loadout


func begin_with_attack():
	begin()
	stats_of(hero).attributes = {&"attack": 10.0}
	add_sword(hit(20, {scaling = {&"attack": 1.0}}))
	loadout = add(hero, "CombatLoadout")


func ring(id, values):
	return upgrade(id, {slot = &"finger", modifiers = [modifier(&"attack", values)]})


func test_attack_adds_to_the_sword():
	begin_with_attack()
	await run()
	await swing()
	same(health_of([slime]), [70])


func test_a_ring_raises_attack_and_another_replaces_it():
	begin_with_attack()
	var gold = ring(&"gold_ring", {percent = 100})
	loadout.starting_upgrades = [ring(&"iron_ring", {add = 5})]
	var values = {script = recipe("attributes/equipment.gd"), stats = stats_of(hero)}
	var label = add(level, "Label", values.merged({loadout = loadout}))
	await run()
	await swing()
	same(health_of([slime]), [65])
	label.equip(gold)
	same(label.text, "attack: 10 x (1 + 100% gold_ring) = 20")
	label.unequip(gold)
	same(label.text, "attack: 10")


func test_each_modifier_in_the_table():
	var rows = [
		[&"max_health", {add = 50}, 150.0],
		[&"speed", {percent = 20}, 1.2],
		[&"damage_taken", {factor = 0.5}, 0.5],
		[&"critical_chance", {add = 0.1}, 0.1],
		[&"resistance.fire", {add = 0.25}, 0.25],
		[&"max_health", {add = 5, per = &"vitality"}, 120.0],
	]
	for row in rows:
		var stats = fighter({attributes = {&"vitality": 4.0}})
		stats.add_modifiers(&"row", [modifier(row[0], row[1])])
		near(stats.get_attribute(row[0]), row[2])


func test_a_trigger_heals_on_a_kill():
	begin_with_attack()
	var drink = trigger("kill", hit(10, {heals = true}), {on = "self"})
	loadout.starting_upgrades = [upgrade(&"fang", {triggers = [drink]})]
	await run()
	stats_of(hero).health = 50
	for health in [50, 50, 50, 60]:
		await swing()
		same(health_of([hero]), [health])


func begin_with_levels():
	begin_with_attack()
	stats_of(slime).attributes = {&"experience_reward": 50.0}
	return add(hero, "CombatLevels", {per_level = [modifier(&"attack", {add = 2})]})


func test_a_kill_gives_three_levels():
	var levels = begin_with_levels()
	await run()
	for cut in 4:
		await swing()
	same([levels.level, levels.experience, stats_of(hero).get_attribute(&"attack")], [4, 3, 16.0])


func test_each_level_pauses_the_game_for_a_pick_of_three():
	begin_with_levels().loadout = loadout
	var titles = ["Might", "Boots", "Luck", "Haste"]
	loadout.pool = titles.map(
		func(title): return upgrade(title, {display_name = title, max_copies = 5})
	)
	var values = {script = recipe("attributes/picks.gd"), process_mode = PROCESS_MODE_ALWAYS}
	var picks = add(add(level, "CanvasLayer"), "HBoxContainer", values.merged({loadout = loadout}))
	await run()
	for cut in 4:
		await swing()
	for pick in 3:
		check(get_tree().paused and picks.get_child_count() == 3)
		var title = picks.get_child(pick).text
		Hands.poke(picks.get_child(pick))
		await frames(3)
		same(loadout.get_held()[pick].display_name, title)
	check(not get_tree().paused and picks.get_child_count() == 0)
