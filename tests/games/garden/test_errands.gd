extends "season_case.gd"
## Taps, clicks and strokes on the garden.


func on_screen(place):
	return game.get_canvas_transform() * (place_of(place) if place is Vector2i else place)


func markers():
	return game.get_node("Markers").get_children().filter(func(marker): return marker.visible)


func stroke(from, to):
	Hands.finger(0, on_screen(from))
	Hands.finger(0, on_screen(to))
	Hands.finger(0, null)
	await frames(2)


func finish():
	await until(func(): return markers().is_empty(), 15.0)
	await frames(2)


func sown():
	return plants().map(func(plant): return [planter.cell_at(plant.position), plant.is_guard()])


func test_taps_pick_clear_and_sow_in_order_with_the_seed_of_the_moment():
	await start_bare()
	put_plant("crop", BED)
	put_plant("crop", BED + Vector2i(-1, -1), "dead")
	for cell in [BED, BED, BED + Vector2i(-1, -1), BED + Vector2i.RIGHT]:
		Hands.poke(on_screen(cell))
	await frames(2)
	planter.select(1)
	Hands.poke(on_screen(BED + Vector2i.DOWN))
	await frames(2)
	same(markers().size(), 4)
	await finish()
	check(season.basket > 0)
	same(sown(), [[BED + Vector2i.RIGHT, false], [BED + Vector2i.DOWN, true]])


func test_a_click_works_as_a_tap_does():
	await start_bare()
	for down in [true, false]:
		var click = InputEventMouseButton.new()
		click.button_index = MOUSE_BUTTON_LEFT
		click.pressed = down
		click.position = get_tree().root.get_final_transform() * on_screen(BED)
		Input.parse_input_event(click)
	await frames(2)
	await finish()
	same(sown(), [[BED, false]])


func test_a_quick_stroke_sows_a_row_but_places_one_guard_at_its_end():
	await start_bare()
	await stroke(BED + Vector2i.LEFT, BED + Vector2i(2, 0))
	await finish()
	same(plants().size(), 4)
	planter.select(1)
	Hands.finger(0, on_screen(BED + Vector2i(-1, 1)))
	await frames(2)
	check(game.get_node("Pointer/Reach").is_visible_in_tree())
	await stroke(BED + Vector2i(-1, 1), BED + Vector2i(2, 1))
	check(not game.get_node("Pointer").visible)
	await finish()
	same(sown().slice(4), [[BED + Vector2i(2, 1), true]])


func test_the_gardener_steps_out_of_the_nightshade_that_it_was_sent_to_plant():
	await start_bare()
	planter.select(1)
	await stroke(BED, BED)
	await finish()
	await frames(400)
	same([plants()[0].growth.growth_stage, gardener.stats.health], ["adult", 100])


func test_steering_cancels_and_the_hud_sends_nobody():
	await start_bare()
	await stroke(BED, BED + Vector2i.RIGHT)
	same(markers().size(), 2)
	Hands.action("garden_up", true)
	await frames(2)
	Hands.let_go()
	for part in ["Stick", "Sprint", "SeedSlot"]:
		Hands.poke(game.find_child(part, true, false))
		await frames(2)
		same([markers().size(), gardener.velocity], [0, Vector2.ZERO], part)


func test_a_tap_beyond_the_fence_walks_up_to_it():
	await start_bare()
	Hands.poke(on_screen(Vector2(965, 330)))
	await frames(2)
	await finish()
	same(planter.cell_at(gardener.position), Vector2i(28, 10))


func test_a_gardener_out_of_breath_waits_and_goes_on():
	await start_bare()
	await stand_on(BED)
	gardener.stats.change_stamina(-500)
	await stroke(BED, BED + Vector2i.RIGHT)
	await finish()
	same(plants().size(), 2)


func test_a_tap_on_a_raider_scares_even_the_cow_and_rams_the_goat():
	for kind in ["chicken", "cow", "goat"]:
		await start_bare()
		put_ring()
		await stand_on(BED + Vector2i(4, 2))
		var animal = put_animal(kind, BED)
		Hands.poke(on_screen(animal.position + Vector2(0, -16)))
		await until(func(): return animal.state == GardenAnimal.State.FLEE, 8.0)
		await frames(3)
		same(gardener.velocity, Vector2.ZERO, kind)


func test_the_queue_outlasts_a_pause_and_continue():
	await start_bare()
	await stroke(BED, BED + Vector2i(2, 0))
	game.get_node("PauseMenu").open()
	await frames(2)
	wait_for_saves()
	get_tree().paused = false
	await start({resume = true})
	same(markers().size(), 3)
	Hands.type(KEY_ESCAPE)
	await finish()
	same(plants().size(), 3)


func test_one_raider_of_each_kind_wears_the_guard_that_beats_it():
	await start_bare()
	put_ring()
	var flock = [put_animal("chicken", GRASS), put_animal("chicken", GRASS)]
	await frames(2)
	same(flock.map(func(animal): return animal.has_node("Badge")), [true, false])
	flock[0].free()
	await frames(2)
	same(flock[1].get_node("Badge/Icon").texture, flock[1].raider.answer.icon)
