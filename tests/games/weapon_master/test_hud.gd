extends "run_case.gd"


func hints():
	return game.get_node("Hud/Safe/Hints")


func click(button, point = Vector2(400, 250)):
	for is_down in [true, false]:
		var event = InputEventMouseButton.new()
		event.button_index = button
		event.pressed = is_down
		event.position = get_viewport().get_final_transform() * point
		Input.parse_input_event(event)
	await frames(10)


func test_a_hint_stays_until_it_is_done_and_then_never_comes_back():
	await start()
	await frames(900)
	same([hints().current_lesson(), hints().box.visible], [&"Move", true])
	Hands.key(KEY_RIGHT, true)
	Hands.key(KEY_SPACE, true)
	await frames(20)
	Hands.let_go()
	await start()
	await frames(20)
	same(hints().current_lesson(), &"")


func test_the_roll_is_taught_at_the_first_warning_and_the_hint_covers_nobody():
	await open_yard("easy")
	await frames(160)
	var slime = summon("slime", 60)
	await until(func(): return slime.state == Monster.State.WINDUP)
	await frames(8)
	same(hints().current_lesson(), &"Roll")
	for body in [hero, slime]:
		var area = get_viewport().canvas_transform * body.hurt_box()
		check(not hints().box.get_global_rect().intersects(area))
	Hands.tap("hero_dodge")
	await frames(8)
	check(hints().is_learnt(&"Roll"))


func test_no_hint_follows_the_hero_into_the_next_room():
	await start()
	hints().teach(&"Secret")
	await go_through(0)
	hints().finish(&"Move")
	same([hints().current_lesson(), hints().is_learnt(&"Secret")], [&"", false])


func test_a_mouse_attacks_rolls_and_picks_a_weapon():
	await open_yard()
	var swings = listen(hero.get_node("%Arm"), ["swung"])
	var rolls = listen(hero.dodge, ["started"])
	await click(MOUSE_BUTTON_LEFT, game.find_child("Slot3").get_global_rect().get_center())
	same([rack.selected, swings.size()], [2, 0])
	await click(MOUSE_BUTTON_WHEEL_DOWN)
	same(rack.selected, 3)
	await click(MOUSE_BUTTON_LEFT)
	await click(MOUSE_BUTTON_RIGHT)
	same([swings.size(), rolls.size()], [1, 1])


func test_the_thumb_rolls_and_throws_without_attacking_once_the_throw_is_held():
	await open_yard()
	TouchControl.shown = true
	var swings = listen(hero.get_node("%Arm"), ["swung"])
	var actions = game.get_node("Hud/Safe/Actions")
	check(not actions.find_child("Throw").visible)
	loadout.give("bandolier")
	for ability in [hero.dodge, hero.throw]:
		await frames(40)
		var uses = listen(ability, ["started"])
		Hands.poke(actions.find_child(ability.name))
		await frames(3)
		same(uses.size(), 1, ability.name)
	await frames(30)
	same(swings.size(), 0)


func test_a_held_upgrade_is_described_on_a_tap_and_in_how_to_play():
	await start()
	for copy in 2:
		loadout.give("whetstone")
	await frames(2)
	var kit = game.get_node("Hud/Safe/Kit")
	var effect = loadout.get_held().back().description
	Hands.poke(kit.get_node("Upgrades").get_child(1))
	await frames(2)
	same(
		[kit.get_node("Tip").visible, kit.get_node("Tip/TipText").text],
		[true, "Whetstone x2: " + effect]
	)
	Hands.type(KEY_ESCAPE)
	await frames(20)
	await menu_ready()
	Hands.poke(game.get_node("PauseMenu/%HowToPlay"))
	await until(game.get_node("PauseMenu/%HowToPlayPage").is_visible, 1.0)
	await frames(3)
	shot("weapon_master_how_to_play")
	var held = game.get_node("PauseMenu/%HowToPlayPage/%Held")
	same(held.get_child(1).get_node("%Effect").text, effect)


func test_the_route_shows_the_room_and_the_boss_ahead():
	await reach_first_fight()
	var route = game.get_node("%Route")
	var marks = game.get_node("%RouteMarks").get_children().map(func(mark): return mark.texture)
	same(game.get_node("%RouteText").text, "Region 1 of 3, room 2 of 8")
	same([marks[0], marks[1], marks[7]], [route.passed_mark, route.here_mark, route.boss_mark])


func test_the_score_and_the_coins_are_apart_with_the_largest_text():
	Settings.change("text_size", Settings.LIMITS.text_size[1])
	await start()
	var score = game.get_node("Hud/Safe/Score").get_global_rect()
	var purse = game.get_node("Hud/Safe/Purse").get_global_rect()
	check(score.position.y >= 0.0 and score.end.y <= purse.position.y, str(score, purse))
