extends "duel_case.gd"
## What the player is told and shown: advice, hints, the shop, the shells' looks and the music.

const Advice := preload("res://games/artillery/advice.gd")
const SliverBar := preload("res://addons/arcade_kit/support/sliver_bar.gd")


func part(title):
	return game.get_node("%ArtilleryHud/%" + title)


func advice_for(verdict, angle, power, moved = 0.0):
	var overshoot = 200.0 if verdict == "long" else -200.0
	var landing = {verdict = verdict, angle = -angle, power = power, overshoot = overshoot}
	return Advice.new().describe(landing, moved, 10.0)


func test_advice_never_asks_for_more_than_the_gun_can_do():
	same(advice_for("blocked", 69.0, 60.0), "Hit the hill, 20 m short. Aim higher.")
	same(advice_for("blocked", 69.6, 60.0), "Hit the hill, 20 m short. Blast through it.")
	same(advice_for("short", 70.0, 99.0), "20 m short. More power.")
	same(advice_for("short", 70.0, 99.6), "20 m short. Aim lower.")
	same(advice_for("short", 10.0, 100.0), "20 m short. Aim higher.")
	same(advice_for("short", 45.0, 100.0), "20 m short. Out of reach in that wind.")
	same(advice_for("long", 45.0, 0.0), "20 m long. Aim lower.")


func test_advice_is_withheld_once_the_target_has_driven_to_the_crater():
	same(advice_for("short", 45.0, 50.0, -150.0), "20 m short, but the target has moved that way.")
	same(advice_for("short", 45.0, 50.0, 150.0), "20 m short. More power.")


func test_no_hint_or_advice_covers_a_tank_its_arrow_or_the_last_shot_in_any_landscape():
	Settings.change("text_size", Settings.LIMITS.text_size[1])
	for place in ["hills", "dunes", "peak", "canyon"]:
		await begin({two_players = true})
		duel.landscapes = [load("res://games/artillery/landscapes/%s.tres" % place)]
		duel.start()
		for turn in 2:
			duel.fire(-55.0, 35.0)
			await until(is_players_turn, 20.0)
		left.aim.angle = -70.0
		left.meter.power = 100.0
		await frames(100)
		var trace = game.get_node("%Trace")
		var points = Array(trace.get_global_transform_with_canvas() * trace.points)
		var tanks = [left, right, left.get_node("%Tip"), left.get_node("Health")].map(on_screen)
		for box in [part("Advice"), part("Hints").box]:
			check(box.is_visible_in_tree(), box.name)
			check(Rect2(Vector2.ZERO, SCREEN).encloses(box.get_global_rect()), box.name)
			check(not (points + tanks).any(box.get_global_rect().has_point), place)
		var between = Array(duel.get_terrain()).filter(is_between_tanks)
		var highest = between.map(func(point): return point.y).min() * 800.0 / 1920.0
		var summit = trace.get_global_transform_with_canvas() * Vector2(0.0, highest)
		check(summit.y > part("Aim").get_global_rect().end.y, place)
		check(not tanks.any(part("Aim").get_global_rect().has_point), place)
		check(not part("Aim").get_global_rect().intersects(part("Weather").get_global_rect()))


func is_between_tanks(point):
	return point.x > duel.get_tank_position(0).x and point.x < duel.get_tank_position(1).x


func test_the_first_turns_teach_aiming_firing_and_reading_a_miss():
	await begin()
	var hints = part("Hints")
	same(hints.current_lesson(), &"Aim")
	left.meter.power = 20.0
	await frames(2)
	same(hints.current_lesson(), &"Shoot")
	Hands.type(KEY_SPACE)
	await frames(3)
	same(hints.current_lesson(), &"")
	await until(is_players_turn, 20.0)
	await frames(2)
	same(hints.current_lesson(), &"Miss")
	Hands.type(KEY_SPACE)
	await frames(3)
	same([&"Miss", &"Drive", &"Shells"].map(hints.is_learnt), [true, false, false])


func test_a_purchase_is_put_back_and_one_that_is_kept_is_taught_and_listed():
	await begin()
	ladder.win_coins = 400
	await win_rounds(1)
	var coins = ladder.coins
	var buy = game.get_node("Shop/%Cards/HeavyShell/Buy")
	var put_back = game.get_node("Shop/%PutBack")
	check(not put_back.visible)
	buy.pressed.emit()
	check(put_back.visible and ladder.coins < coins)
	put_back.grab_focus()
	Hands.type(KEY_ENTER)
	await frames(3)
	same([ladder.coins, ladder.get_stock(duel.shells[1]), buy.has_focus()], [coins, 0, true])
	buy.pressed.emit()
	var page = game.get_node("PauseMenu/%HowToPlayPage")
	game.get_node("PauseMenu").how_to_play_opened.emit(page)
	same(page.get_node("%Held").get_child_count(), 2)
	part("Hints").finish(&"Aim")
	await leave_shop()
	await until(is_players_turn, 20.0)
	await frames(2)
	same(part("Hints").current_lesson(), &"Shells")


func test_every_shell_has_a_look_and_every_rival_a_looping_theme_of_his_own():
	await begin()
	var shells = game.get_node("%Shells")
	var seen = []
	for shell in duel.shells:
		shells.expect(shell)
		for own in [shells.look.trail, shells.look.burst]:
			check(not own in seen, shell.display_name)
			seen.append(own)
	for rival in ladder.rivals:
		check(rival.music.loop and not rival.music in seen, rival.display_name)
		seen.append(rival.music)


func test_reduce_flashing_leaves_out_the_flash_of_a_burst():
	await begin()
	var shells = game.get_node("%Shells")
	for is_reduced in [false, true]:
		Settings.change("reduce_flashing", is_reduced)
		shells.burst(Vector2.ZERO)
		same(shells.get_parent().get_child(-1).frame, 2 if is_reduced else 0)


func test_a_direct_hit_is_cheered_once_and_the_rival_cries_out():
	await begin()
	duel.tank_damaged.emit(1, 5, false)
	same(game.find_children("*Words", "", true, false).filter(is_cheer).size(), 0)
	for fragment in 2:
		duel.tank_damaged.emit(1, 5, true)
	same(game.find_children("*Words", "", true, false).filter(is_cheer).size(), 1)
	same(game.get_node("%Speech/%Words").text, "Soap! In my eye!")


func is_cheer(node):
	return node.get("text") == "Direct hit!"


func test_a_tanks_last_point_shows_and_a_wreck_has_none():
	await begin()
	var bar = left.get_node("Health")
	check(bar.get_script() == SliverBar and not SliverBar.area_of(bar).has_area())
	left.stats.take_damage(left.stats.health - 1)
	same([SliverBar.area_of(bar), left.get_node("%Points").text], [Rect2(0, 0, 11, 14), "1"])
	bar.fill_mode = ProgressBar.FILL_END_TO_BEGIN
	same(SliverBar.area_of(bar).end, bar.size)
	left.stats.take_damage(1)
	check(not SliverBar.area_of(bar).has_area())
