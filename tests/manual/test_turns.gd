extends "fights_case.gd"
## docs/guides/turns.md

var moves


func begin_battle():
	level = make("Node2D", {script = recipe("turns/battle.gd")}, null)
	hero = add(level, "Node2D", {name = "Hero"})
	slime = add(level, "Node2D", {name = "Slime"})
	add(hero, "CombatStats", {team = 1, auto_advance = false})
	add(slime, "CombatStats", {team = 2, auto_advance = false})
	add_move(hero, "Slash", hit(20))
	add_move(slime, "Bite", hit(15))
	moves = add(level, "VBoxContainer", {name = "Moves"})


func add_move(body, title, deals, values = {}):
	var move = {name = title, target_hit = deals, auto_advance = false}
	return add(body, "CombatAbility", move.merged(values))


## Clicks a move, and returns both fighters' health.
func play(slot):
	Hands.poke(moves.get_child(slot))
	await frames(2)
	return health_of([hero, slime])


func test_five_slashes_win():
	begin_battle()
	await run()
	for health in [[85, 80], [70, 60], [55, 40], [40, 20], [40, 0]]:
		check(moves.visible)
		same(await play(0), health)
	check(not moves.visible)


func test_a_stun_costs_one_turn_and_a_cooldown_of_three_allows_every_third():
	begin_battle()
	var daze = status(&"", {seconds = 1, tags = [&"stun"]})
	add_move(hero, "Bash", hit(5, {statuses = [daze]}), {cooldown = 3})
	await run()
	same(await play(1), [100, 95])
	for health in [[100, 95], [85, 75]]:
		same(await play(1), health, "a refused move costs no turn")
		await play(0)
	same(await play(1), [70, 50])


func test_poison_ticks_in_three_turns_and_not_while_the_player_thinks():
	begin_battle()
	add_move(hero, "Sting", hit(0, {statuses = [status(&"", {tick_hit = hit(4)})]}))
	await run()
	same(await play(1), [85, 96])
	await frames(200)
	for health in [72, 48, 28]:
		same((await play(0))[1], health)


func test_mana_returns_at_the_end_of_each_turn():
	begin_battle()
	add_move(hero, "Fire", hit(30), {cost = 60})
	var mana = add(hero, "CombatPool", {per_second = 10, auto_advance = false})
	await run()
	await play(1)
	await frames(100)
	near(mana.value, 50.0)


func test_a_stunned_hero_can_only_wait():
	begin_battle()
	add_move(hero, "Wait", null).blocked_by = []
	await run()
	stats_of(hero).apply_status(status(&"", {seconds = 1, tags = [&"stun"]}))
	same(await play(0), [100, 100])
	same(await play(1), [85, 100])
	same(await play(0), [70, 80])


func test_a_preview_follows_the_armour():
	begin_battle()
	var slash = hero.get_node("Slash")
	slash.target_hit.max_amount = 30
	var values = {script = recipe("turns/preview.gd"), move = slash, target = stats_of(slime)}
	var label = add(level, "Label", values)
	await run()
	same(label.text, "Slash: 20 to 30")
	stats_of(slime).defence = make("CombatDefence", {armour = 5})
	await frames(2)
	same([label.text, stats_of(slime).health], ["Slash: 15 to 25", 100])


func test_the_log_explains_each_hit():
	begin_battle()
	stats_of(slime).defence = make("CombatDefence", {armour = 5})
	var values = {script = recipe("turns/combat_log.gd"), position = Vector2(200, 0)}
	var label = add(level, "RichTextLabel", values)
	label.fighters.assign([stats_of(hero), stats_of(slime)])
	await run()
	await play(0)
	same(label.get_parsed_text(), "Slime: 20 - 5 armour = 15 physical\nHero: 15 physical\n")
