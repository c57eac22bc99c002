extends "duel_case.gd"
## The ladder: its rivals, its shop and its end.


func card(title):
	return game.get_node("Shop/%Cards/" + title)


func slow_test_a_bot_climbs_the_easy_ladder_by_touch():
	await begin()
	add_bot(true)
	var met = []
	var skies = {}
	var fired = listen(duel, ["fired"])
	while ladder.phase in ["round", "shop"]:
		var rival = ladder.get_rival()
		await duel.exploded
		skies[game.get_node("%Sky").texture] = true
		if rival == ladder.get_rival() and not rival in met:
			met.append(rival)
			same(right.get_node("%Sprite").sprite_frames, rival.frames)
			same([right.stats.max_health, duel.get_landscape()], [rival.health, rival.home])
			await until(is_players_turn, 30.0)
			await frames(80)
			shot("artillery_rival_%d" % met.size())
		await until(func(): return duel.phase != "flying" and duel.phase != "settling", 30.0)
	await until(func(): return game.get_node("Results").visible)
	await frames(150)
	shot("artillery_results")
	same([ladder.phase, met.size(), skies.size()], ["won", 6, 4])
	for rival in met:
		check(["fired", 1, duel.shells.find(rival.favourite_shell)] in fired, rival.display_name)
	same(Arcade.scores.get_best("artillery"), ladder.score)
	var medals = Arcade.medals.held_in(game.game).map(func(medal): return medal.title)
	same(medals.slice(0, 3), ["Finding the range", "Bronze", "Top of the ladder"])
	same(game.get_node("Results/%Tally/%Total").text, str(ladder.score))


func test_each_rival_has_his_own_habit_and_shell():
	await begin()
	for property in ["display_name", "habit", "favourite_shell", "frames", "greeting"]:
		var values = {}
		for rival in ladder.rivals:
			values[rival.get(property)] = true
		same(values.size(), 6, property)


func test_the_shop_sells_for_what_the_round_earned_and_the_shell_can_be_fired():
	await begin()
	ladder.win_coins = 100
	await win_rounds(1)
	shot("artillery_shop")
	same(game.get_node("Shop/%Coins").text, "100")
	same(card("DirtBall").get_node("%Price").text, "From rival 3")
	check(card("DirtBall").shell.description in card("DirtBall").get_node("%Description").text)
	var price = ladder.get_price(card("Dart").shell)
	for title in ["DirtBall", "Dart", "HeavyShell"]:
		Hands.poke(card(title).get_node("Buy"))
		await frames(3)
	var heavy_stock = ladder.get_stock(card("HeavyShell").shell)
	same(
		[card("Dart").get_node("%Stock").text, card("DirtBall").get_node("%Stock").text], ["x2", ""]
	)
	same(ladder.coins, 100 - price - heavy_stock * ladder.get_price(card("HeavyShell").shell))
	await leave_shop()
	await until(is_players_turn, 20.0)
	for press in 1 + heavy_stock:
		Hands.type(KEY_S)
		await frames(2)
	same(text("Shell"), "Dart x2")


func test_the_first_two_rivals_take_one_round_each_and_the_third_takes_two():
	await begin()
	for beaten in [1, 2, 2, 3]:
		await win_rounds(1)
		same(ladder.rivals_beaten, beaten)


func test_a_rivals_last_point_of_health_pays_for_one_point():
	await begin()
	duel.shells = [make("ArtilleryShell", {splash_radius = 1000.0, damage = 50})]
	duel.start()
	right.stats.health = 1
	duel.fire(-45.0, 60.0)
	await until(is_shopping, 20.0)
	same([ladder.earned, ladder.get_tally().aim], [ladder.win_coins + 1, 10])


func test_the_key_that_leaves_the_shop_does_not_fire_and_no_smoke_is_left():
	await begin()
	await win_rounds(1)
	Hands.type(KEY_SPACE)
	await frames(40)
	same([is_shopping(), duel.phase, duel.turn], [false, "aiming", 0])
	check(not right.get_node("%Smoke").visible)


func test_lost_matches_spend_the_spare_tanks_and_then_end_the_run():
	await begin({difficulty = "hard"})
	await win_rounds(2)
	await leave_shop()
	var offers = []
	for lost in 3:
		await end_round(left)
		offers.append([game.get_node("Shop/%Go").text, ladder.spares])
		await leave_shop()
	same(offers, [["Next round", 1], ["Rematch", 0], ["Next round", 0]])
	await end_round(left)
	same(game.get_node("Results/%Headline").text, "Out of tanks")
	same(game.get_node("Results/%Other").text, "Try Normal")
