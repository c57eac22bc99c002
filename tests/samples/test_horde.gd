extends "horde_case.gd"


func enter_quietly():
	await enter()
	horde.get_node("Waves").free()
	crowd.monsters.duplicate().map(func(monster): monster.stats.health = 0)


func slow_test_a_bot_wins_against_a_thousand():
	var has_won = false
	for attempt in 3:
		has_won = has_won or await play_night(Bot.walk, Bot.FAVOURITES, "horde")
	shot("horde_won")
	check(has_won and most_monsters >= 950, summary())


func slow_test_a_bot_that_stands_still_loses():
	check(not await play_night(func(_night): pass, []), summary())
	check(witch.stats.is_dead(), summary())
	await frames(70)
	shot("horde_lost")
	Hands.type(KEY_ENTER)
	await frames(5)
	same(get_tree().current_scene.get_node("Crowd/Witch").stats.health, 100)


func test_keys_a_pad_and_two_fingers_walk_and_dash():
	var stick = func(lean):
		var pad = horde.get_node("Hud/Screen/Stick")
		Hands.finger(0, pad.get_global_rect().get_center() + Vector2(lean, 0.0))
	var ways = [
		[Hands.key.bind(KEY_RIGHT, true), Hands.type.bind(KEY_C)],
		[Hands.axis.bind(JOY_AXIS_LEFT_X, 1.0), Hands.pad.bind(JOY_BUTTON_A)],
		[stick.bind(50.0), func(): Hands.poke(horde.get_node("Hud/Screen/Dash"), 1)],
	]
	TouchControl.shown = true
	for way in ways:
		await enter_quietly()
		way[0].call()
		await frames(5)
		near(witch.velocity.x, witch.speed, 0.1)
		way[1].call()
		await frames(4)
		check(witch.velocity.x > 3.0 * witch.speed and witch.dash.get_charges() == 1)
		shot("horde_touch")
		Hands.let_go()


func test_a_level_pauses_for_a_pick_of_three_by_a_key_a_pad_or_a_finger():
	await enter_quietly()
	var loadout = witch.get_node("Loadout")
	var card = horde.get_node("%Cards").get_child(0)
	for choose in [Hands.type.bind(KEY_ENTER), Hands.pad.bind(JOY_BUTTON_A), Hands.poke.bind(card)]:
		var held = loadout.get_held().size()
		witch.get_node("Levels").add_experience(witch.get_node("Levels").get_cost())
		choose.call()
		await frames(30)
		shot("horde_pick")
		check(get_tree().paused and loadout.get_offer().size() == 3, "an early press is no choice")
		choose.call()
		await frames(3)
		check(not get_tree().paused and loadout.get_held().size() == held + 1)


func test_each_weapon_is_silent_until_it_is_picked_and_then_hits():
	for weapon in ["Knives", "Wisps", "Fireball", "Nova"]:
		await enter_quietly()
		witch.get_node("Spark").auto_use = false
		var brute = crowd.spawn(load(HORDE + "monsters/brute.tscn"))
		brute.position = witch.position + Vector2(60.0, 0.0)
		brute.speed = 0.0
		await frames(40)
		same(brute.stats.get_health_ratio(), 1.0, weapon)
		witch.get_node("Loadout").give(StringName(weapon.to_lower()))
		await until(func(): return brute.stats.get_health_ratio() < 1.0, 3.0, weapon)


func test_in_a_field_smaller_than_the_screen_monsters_come_from_its_edge():
	await enter_quietly()
	crowd.field = Rect2(witch.position, Vector2.ZERO).grow(100.0)
	var place = crowd.spawn(load(HORDE + "monsters/rat.tscn")).position
	check(crowd.field.grow(1.0).has_point(place) and not crowd.field.grow(-1.0).has_point(place))


func test_a_key_saves_and_another_brings_the_night_back_from_its_end():
	await enter()
	horde.get_node("Waves/BoneKing").starts = 0.0
	await frames(200)
	Hands.type(KEY_S)
	await frames(2)
	wait_for_saves()
	await until(func(): return horde.get_node("Hud/Screen/Keys").text == "Saved")
	witch.stats.health = 0
	await frames(90)
	check(horde.get_node("%Ending").visible)
	Hands.type(KEY_L)
	await frames(5)
	shot("horde_loaded")
	check(witch.visible and witch.can_process() and not horde.get_node("%Ending").visible)
	var boss = horde.get_node("%BossHealth").stats
	check(horde.get_node("%Boss").visible and boss.get_parent() in crowd.monsters)
	witch.get_node("Levels").add_experience(99)
	check(horde.get_node("%Picks").visible, "the cards, which the ending freed, are back")
	boss.health = 0
	check(horde.get_node("%Ending").visible and boss.get_parent() not in crowd.monsters)
