extends "season_case.gd"
## What the Garden's HUD and market tell the player.


func part(title):
	return game.get_node("Hud/Safe/" + title)


func text_in(node):
	var labels = node.find_children("*", "Label", true, false)
	return "\n".join(labels.map(func(label): return label.text))


func lesson():
	await frames(35)
	return part("Hints").current_lesson()


func bare_soil():
	var is_bare = func(cell): return planter.is_soil(cell) and planter.plant_at(cell) == null
	return planter.ground.get_used_cells().filter(is_bare)


func test_the_first_day_is_taught_step_by_step_and_only_once():
	await start()
	await frames(400)
	same(await lesson(), &"Pick")
	for plant in plants().slice(0, 3):
		await stand_on(planter.cell_at(plant.position))
		await work()
	same(await lesson(), &"Sow")
	for cell in bare_soil().slice(0, 8):
		await stand_on(cell)
		await work()
	same(await lesson(), &"Defend")
	planter.select(1)
	await work()
	await stand_on(GRASS)
	same(await lesson(), &"Dusk")
	Hands.tap("garden_call")
	await until(func(): return season.phase == "night", 9.0)
	same(await lesson(), &"Call")
	Hands.poke(part("CallButton"))
	await until(func(): return animals().size() > 0, 9.0)
	same(await lesson(), &"Herd")
	await start()
	same(await lesson(), &"")


func test_the_glove_leads_to_a_guard_that_beats_a_raider_on_every_map():
	for map in ["meadow", "terraces", "crater"]:
		Settings.change("garden.taught.defend", false)
		await start({map = map})
		for title in [&"Pick", &"Sow"]:
			part("Hints").finish(title)
		for cell in bare_soil():
			put_plant("crop", cell, "seedling")
		await frames(240)
		for tap in 2:
			check(part("Finger").visible, map)
			shot("garden_glove_%s_%d" % [map, tap])
			Hands.poke(part("Finger").global_position)
			await frames(3)
		await until(func(): return part("Hints").is_learnt(&"Defend"), 9.0)
		await stand_on(Vector2i(24, 14))
		var bounties = listen(game.get_node("Raids"), ["bounty_paid"])
		clock.advance_to(20, 0)
		await until(bounties.size, 40.0)


func test_the_call_button_says_what_it_does_and_a_rest_shows():
	await start()
	var button = part("CallButton")
	same(button.text, "Rest until dusk (R)")
	Hands.poke(button)
	await frames(3)
	same([button.text, game.get_node("Hud/Drowse").visible], ["Wake up", true])
	Hands.poke(game.get_canvas_transform() * place_of(GRASS))
	await frames(3)
	same([button.text, game.get_node("Hud/Drowse").visible], ["Rest until dusk", false])
	clock.advance_to(19, 10)
	await frames(2)
	same(button.text, "Call the chickens +%d" % season.call_reward)


func test_a_rest_waits_for_the_errands():
	await start_bare()
	game.get_node("Errands").add(BED)
	Hands.tap("garden_call")
	await until(func(): return game.get_node("Rest").is_resting and plants(), 9.0)
	await until(func(): return season.phase == "night", 9.0)
	same(plants().size(), 1)


func test_both_goals_are_always_shown_and_the_goats_health():
	await start_bare()
	var goals = part("GardenHud/%Goals")
	check("0 / %d" % season.goal in text_in(goals) and "goat" in text_in(goals))
	var bar = part("GardenHud/%BossHealth")
	check(not bar.visible)
	var goat = put_animal("goat", BED)
	goat.stats.health = goat.stats.max_health / 2
	await frames(2)
	check(bar.is_visible_in_tree())
	near(bar.value, 0.5)
	goat.free()
	await frames(2)
	check(not bar.visible)


func test_continue_brings_back_the_seed_bar_and_the_goats_health():
	await start()
	await reach_market()
	await leave_market()
	put_animal("goat", BED).stats.take_damage(100)
	var shown = func():
		var slots = part("SeedBar").get_children().filter(func(slot): return slot.visible)
		return [slots.map(text_in), part("GardenHud/%BossHealth").value]
	var before = shown.call()
	check(before[0].size() > 2 and before[1] < 1.0)
	game.get_node("PauseMenu").open()
	await frames(2)
	wait_for_saves()
	get_tree().paused = false
	await start({resume = true})
	same(shown.call(), before)


func test_a_bounty_shows_where_it_was_earned():
	await start_bare()
	game.get_node("Raids").bounty_paid.emit(7, place_of(BED))
	var bounty = part("GardenHud").get_child(-1)
	same(text_in(bounty), "+7")
	same(bounty.global_position, game.get_canvas_transform() * place_of(BED))
	await until(listen(bounty, ["tree_exited"]).size, 2.0)


func test_the_market_presents_the_new_raider_and_offers_no_more_than_it_should():
	await start()
	clock.advance_to(6)
	await frames(60)
	var market = game.get_node("Market")
	var raid = season.get_raids().filter(func(it): return it.is_new)[0]
	var advice = "Plant %s on the %s side." % [raid.raider.answer.display_name, raid.side]
	check(advice in text_in(market.get_node("%Raids").get_child(0)))
	check("adds %d" % season.top_up in market.get_node("%Sales").text)
	for card in market.get_node("%Cards").get_children():
		same(card.visible, season.is_on_offer(card.item))
		same(card.get_node("%New").is_visible_in_tree(), season.is_new(card.item))


func test_the_market_says_which_seed_came_free():
	for gifts in [[1, 0], [0, 0], [0, 1]]:
		await start()
		game.welcome_seeds = gifts[0]
		game.neighbours_seeds = gifts[1]
		var stock = game.starting_stock
		clock.advance_to(6)
		await frames(60)
		var market = game.get_node("Market")
		for card in market.get_node("%Cards").get_children().filter(func(it): return it.visible):
			card.grab_focus()
			var is_gift = season.get_stock(card.item) > stock.get(card.item, 0)
			if card.item.get("id") == &"space_snapper":
				same(is_gift, 1 in gifts)
			same(card.get_node("%New").text == "Gift", is_gift)
			same("free seed" in market.get_node("%Name").text, is_gift)
		await leave_market()


func test_no_sign_or_button_lies_on_a_bed_with_the_largest_text():
	Settings.change("text_size", 1.3)
	for map in ["meadow", "terraces", "crater"]:
		await start({map = map})
		game.map.open_plots(9)
		var to_screen = game.get_canvas_transform()
		var beds = planter.ground.get_used_cells().filter(planter.is_soil).map(
			func(cell): return Rect2(to_screen * place_of(cell), Vector2.ZERO).grow(12.0)
		)
		while season.day < season.days:
			clock.advance_to(6)
			await frames(4)
			await leave_market()
			var parts = [part("CallButton"), part("SeedName")]
			for side in ["North", "East", "South", "West"]:
				parts += part(side).get_children()
			for each in parts:
				var where = "%s on day %d in %s" % [each.get_path(), season.day, map]
				check(not beds.any(each.get_global_rect().intersects), where)
