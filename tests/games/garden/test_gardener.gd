extends "season_case.gd"


func test_only_left_shift_and_only_while_moving_sprints_at_double_speed():
	await start()
	Hands.key(KEY_SHIFT, true, KEY_LOCATION_LEFT)
	await frames(10)
	same(gardener.stats.stamina, 500)
	Hands.key(KEY_RIGHT, true)
	await frames(10)
	same(gardener.velocity.x, gardener.walk_speed * 2.0)
	Hands.key(KEY_SHIFT, false, KEY_LOCATION_LEFT)
	Hands.key(KEY_SHIFT, true, KEY_LOCATION_RIGHT)
	await frames(10)
	same(gardener.velocity.x, gardener.walk_speed)


func test_an_energy_drink_gives_100():
	await start()
	gardener.stats.auto_advance = false
	gardener.stats.stamina = 200
	gardener.position = game.get_node("Drinks/EnergyDrink").position
	await frames(5)
	same(gardener.stats.stamina, 300)


func test_no_gate_lets_the_gardener_out():
	await start({map = "crater"})
	for key in [KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN]:
		gardener.position = Vector2(576, 320)
		Hands.key(key, true)
		await frames(300)
		Hands.let_go()
		check(Rect2(224, 192, 704, 296).has_point(gardener.position), str(gardener.position))


func test_every_seed_is_one_tap_click_or_key_away():
	await start()
	var slots = game.get_node("Hud/Safe/SeedBar").get_children()
	same(slots.filter(func(slot): return slot.visible).size(), 2)
	Hands.type(KEY_9)
	await frames(2)
	same(planter.selected, 0, "a seed that is not on offer:")
	for index in [8, 3]:
		season.give(planter.species[index], 1)
	await frames(2)
	Hands.finger(0, game.find_child("Stick"))
	for index in [8, 3]:
		Hands.poke(slots[index])
		await frames(2)
		same(planter.selected, index)
	Hands.type(KEY_2)
	await frames(2)
	same([planter.selected, words()], [1, "Deadly Nightshade"])
	Hands.key(KEY_SHIFT, true, KEY_LOCATION_LEFT)
	Hands.type(KEY_TAB)
	await frames(2)
	same(planter.selected, 0)
	Hands.type(KEY_TAB)
	await frames(2)
	same(planter.selected, 8)
	Hands.type(KEY_TAB)
	await frames(2)
	same(planter.selected, 3)
	check("Glowbell" in game.get_node("Hud/Safe/SeedName/%Words").text)


func test_a_guard_shows_its_reach_first_and_takes_the_place_of_an_unripe_crop():
	await start_bare()
	await stand_on(BED)
	await work()
	await work()
	same(words(), "Not ripe yet")
	var reach = planter.get_node("Reach")
	check(not reach.is_visible_in_tree())
	planter.select(1)
	await frames(2)
	check(reach.is_visible_in_tree())
	near(reach.get_rect().size.x * reach.scale.x / 2.0, 48.0)
	shot("garden_reach")
	Hands.action("garden_use", true)
	Hands.action("garden_right", true)
	await frames(90)
	same(plants().map(func(plant): return plant.name), [&"Nightshade"], "a held key:")


func test_work_that_is_refused_says_why():
	await start_bare()
	await stand_on(BED)
	planter.select(2)
	await work()
	same(words(), "No seed, and too few coins")
	planter.select(0)
	gardener.stats.change_stamina(-500)
	await work()
	same([words(), plants().size()], ["Out of breath", 0])


func test_a_picked_crop_flies_to_the_basket_and_a_berry_bush_stays():
	await start_bare()
	var bush = put_plant("starberry", BED)
	await stand_on(BED)
	await work()
	same([season.basket, bush.growth.growth_stage], [bush.growth.species.sale_price, "juvenile"])
	var hud = game.get_node("Hud/Safe/GardenHud")
	var flying = hud.get_child(-1)
	same(flying.texture, bush.growth.species.icon)
	await until(listen(flying, ["tree_exited"]).size, 1.0)


func test_nightshade_fells_a_gardener_who_lingers_and_that_spills_the_basket():
	await start_bare()
	put_plant("crop", BED)
	put_plant("nightshade", BED + Vector2i.RIGHT)
	await stand_on(BED)
	await work()
	same(season.basket, 10)
	await until(gardener.stats.is_dead, 60.0)
	same(season.basket, 0)
	await until(func(): return not gardener.stats.is_dead(), 6.0)
