extends "season_case.gd"


func card_of(title):
	var cards = game.get_node("Market/%Cards").get_children()
	return cards.filter(func(card): return card.item.display_name == title)[0]


func texts_of(node):
	return " ".join(node.find_children("*", "Label", true, false).map(func(it): return it.text))


func test_the_menu_starts_each_map_with_beds_gates_and_ripe_pumpkins():
	var layouts = {}
	for map in ["Meadow", "Terraces", "Crater"]:
		var menu = await open(MENU)
		Hands.poke(menu.find_child(map))
		await frames(3)
		menu.find_child("Hard").pressed.emit()
		if Arcade.is_asking():
			Arcade.get_node("Dialog/%Answers").get_child(0).pressed.emit()
		await get_tree().scene_changed
		adopt(get_tree().current_scene)
		same([season.difficulty, season.beds_for_sale], ["hard", 4])
		check(map in game.map.title)
		check(plants().all(func(plant): return planter.is_soil(planter.cell_at(plant.position))))
		check(plants().size() >= 6 and season.sides.size() >= 3)
		layouts[planter.ground.get_used_cells().filter(planter.is_soil)] = true
	same(layouts.size(), 3)


func test_a_raid_is_announced_on_its_side_and_comes_through_that_gate():
	await start()
	var raid = season.get_raids()[0]
	var signs = game.get_node("Hud/Safe/" + raid.side.capitalize())
	var gate = game.map.gates.get_node(raid.side.capitalize())
	same([texts_of(signs), signs.get_child(0).get_node("%Icon").texture], ["5", raid.raider.icon])
	check(gate.get_node("Arrow").visible)
	clock.advance_to(20, 0)
	same([texts_of(signs), animals().size()], ["5!", 0])
	clock.advance_to(20, 40)
	same([signs.get_child_count(), animals().size()], [0, 5])
	check(animals().all(func(animal): return animal.position.distance_to(gate.position) < 32.0))


func test_the_market_shows_the_news_and_sells_by_key_and_by_two_taps():
	await start()
	await stand_on(Vector2i(15, 9))
	await work()
	await reach_market()
	var market = game.get_node("Market")
	check(market.visible and get_tree().paused and animals().is_empty())
	shot("garden_market")
	var news = texts_of(market)
	for raid in season.get_raids():
		check("%s: %d from the %s" % [raid.raider.display_name, raid.count, raid.side] in news)
	for day in 2:
		check(season.get_forecast(day).outlook.description in news)
	var coins = season.coins
	same([coins, season.sold], [season.least_coins, 10])
	Hands.type(KEY_ENTER)
	await frames(2)
	same(season.coins, coins - 12)
	market.get_node("%PutBack").pressed.emit()
	var spent = []
	for tap in 6:
		Hands.poke(card_of("Space Snapper"))
		await frames(3)
		spent.append(coins - season.coins)
	same([spent, market.get_node("%Remark").text], [[0, 28, 56, 56, 56, 56], "Too few coins."])
	await leave_market()
	same([season.phase, get_tree().paused], ["day", false])


func test_the_fullest_market_fits_the_screen_with_eleven_seeds():
	var garden = load(GAME).instantiate()
	var thornbush = load("res://tests/recipes/arcade/thornbush.tscn")
	garden.get_node("Planter").plant_scenes += [thornbush, thornbush] as Array[PackedScene]
	add_child(garden)
	adopt(garden)
	await reach_market()
	while season.day < season.days:
		await leave_market()
		await reach_market()
	var market = game.get_node("Market")
	market.get_node("%Tomorrow").show()
	await frames(2)
	shot("garden_market_full")
	same([market.visible, season.get_raids().size()], [true, 5])
	for card in market.get_node("%Cards").get_children():
		card.grab_focus()
		await frames(2)
		check(Rect2(Vector2.ZERO, SCREEN).encloses(market.find_child("Columns").get_global_rect()))


func test_each_dawn_brings_one_guard_with_its_raider_and_a_seed_of_it():
	await start()
	var offered = func(): return planter.species.filter(season.is_on_offer)
	same(offered.call().map(func(it): return it.id), [&"pumpkin", &"deadly_nightshade"])
	var is_new_guard = func(it): return it.harvest_yield == 0 and season.is_new(it)
	while season.day < 5:
		await reach_market()
		var newcomers = season.get_raids().filter(func(raid): return raid.is_new)
		var guards = planter.species.filter(is_new_guard)
		same([newcomers.size(), guards.size(), guards[0]], [1, 1, newcomers[0].raider.answer])
		season.put_back()
		same(season.get_stock(guards[0]), 1)
		await leave_market()


func test_the_neighbour_brings_a_guard_for_every_raid_and_lowers_the_goal():
	await start()
	var usual_goal = season.goal
	await start({helped = true})
	var nightshade = planter.species[1]
	var before = season.get_stock(nightshade)
	await reach_market()
	same(season.get_stock(nightshade), before + 1)
	check(season.goal < usual_goal)


func test_presses_left_over_from_the_night_buy_nothing():
	await start_bare()
	clock.advance_to(6)
	for press in 15:
		Hands.type(KEY_SPACE)
		await frames(2)
	same([season.phase, season.coins], ["market", season.least_coins])


func test_a_bed_and_the_tools_work_once_they_are_owned():
	await start_bare()
	await reach_market()
	var plot = Vector2i(14, 12)
	check(not planter.is_soil(plot))
	for title in ["A new bed", "Winged boots", "Steel trowel", "Rattle"]:
		season.give(card_of(title).item, 1)
	await leave_market()
	await frames(planter.GUARD_TICKS)
	await stand_on(plot)
	await work()
	same([plants().size(), gardener.stats.stamina], [1, 496])
	var chicken = put_animal("chicken", plot + Vector2i(2, 0))
	Hands.action("garden_left", true)
	await frames(3)
	same([gardener.velocity.x, chicken.state], [-120.0, GardenAnimal.State.FLEE])


func test_the_weather_sets_the_pace_of_unripe_crops_alone():
	await start_bare()
	for weather in [["rain", 0], ["blizzard", -1], ["solar_surge", 1]]:
		var outlook = load("res://games/garden/weather/%s_day.tres" % weather[0])
		season.outlooks = [outlook, outlook, outlook, outlook]
		var bed = [put_plant("moon_melon", BED, "seedling"), put_plant("starberry", GRASS)]
		await reach_market()
		await leave_market()
		same(bed.map(func(plant): return plant.growth.growth_rate), [outlook.growth_factor, 1.0])
		var sky = game.get_node("Weather")
		same([sky.event_name, signi(sky.modifier)], weather)
		bed.map(func(plant): plant.free())


func test_an_idle_player_loses_and_is_told_why():
	await start()
	await reach_last_day()
	await reach_market()
	await until(game.get_node("Results").is_visible)
	var detail = game.get_node("Results/%Detail").text
	check("goal was %d" % season.goal in detail and "goat" in detail, detail)
	check(not (await open(MENU)).find_child("Continue").is_visible_in_tree())


func slow_test_a_bot_wins_a_season_and_goes_on_until_the_rent_is_too_much():
	await start({difficulty = "easy"})
	var bot = Playtest.new_bot("sprawler")
	game.add_child(bot)
	var results = game.get_node("Results")
	await until(results.is_visible, 20 * 60.0)
	same([season.phase, Arcade.scores.get_best("garden")], ["won", season.score])
	same(Arcade.medals.best(game.game, "seasons_won"), 1)
	await frames(200)
	shot("garden_results")
	check(results.get_node("%Sequel").has_focus())
	bot.free()
	Hands.let_go()
	Hands.type(KEY_ENTER)
	await frames(60)
	same([season.is_endless, season.day, season.phase], [true, 8, "market"])
	while season.phase == "market":
		await leave_market()
		await reach_market()
	await until(game.get_node("Results").is_visible)
	check(season.day > 9 and Arcade.scores.get_best("garden_endless") == season.score)
