extends TestCase

const GARDEN := "res://games/garden/garden.tscn"


func test_a_bot_wins_and_its_score_is_kept():
	var garden = await open(GARDEN)
	var goal = garden.get_node("GardenGoal")
	garden.add_child(load("res://tests/bots/garden_bot.gd").new())
	for part in 4:
		await frames(1500)
		shot("garden_%d" % part)
	await until(func(): return garden.get_node("Results").visible, 260.0)
	same(goal.outcome, "won", "with %d harvested:" % goal.harvested)
	var stored = make("HighScores")
	check(stored.load_from(Arcade.SCORES_PATH) and stored.get_best("garden") == goal.score)
	await frames(70)
	shot("results")
	Hands.type(KEY_ENTER)
	await get_tree().scene_changed
	same(get_tree().current_scene.get_node("GardenGoal").harvested, 0)


func test_an_idle_player_loses():
	var garden = await open(GARDEN)
	var weathers = listen(garden.get_node("Weather"), ["modifier_changed"])
	await until(func(): return garden.get_node("Results").visible, 260.0)
	same(garden.get_node("GardenGoal").outcome, "out_of_time")
	check(weathers.size() > 1)


func test_only_left_shift_and_only_while_moving_sprints_at_double_speed():
	var gardener = (await open(GARDEN)).get_node("Gardener")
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
	var garden = await open(GARDEN)
	var gardener = garden.get_node("Gardener")
	gardener.stats.auto_advance = false
	gardener.stats.stamina = 200
	gardener.position = garden.get_node("Drinks/EnergyDrink").position
	await frames(5)
	same(gardener.stats.stamina, 300)


func test_dragged_in_plants_poison_and_eat_dragged_in_animals():
	var garden = await open(GARDEN)
	var animals = files("res://games/garden/animals", ".tscn").filter(
		func(path): return not path.ends_with("/animal.tscn")
	)
	same(animals.size(), 6)
	for plant in ["nightshade", "space_snapper"]:
		var guard = make(
			"res://games/garden/plants/%s.tscn" % plant, {position = Vector2(660, 400)}, garden
		)
		for path in animals:
			var animal = make(
				path, {position = guard.position + Vector2(20, 0), speed = 0.0}, garden
			)
			await until(listen(animal.get_node("CombatStats"), ["died"]).size, 12.0, path)
		guard.free()


## Where every animal and drink is after 40 seconds of play.
func scene_after_play(pauses):
	var garden = await open(GARDEN)
	var clock = garden.get_node("GameClock")
	var start = clock.total_minutes
	for pause in pauses:
		await frames(100)
		Hands.type(KEY_P)
		await frames(7)
		Hands.type(KEY_P)
	await until(func(): return clock.total_minutes >= start + 400, 60.0)
	var things = (
		garden.get_node("Animals").get_children() + garden.get_node("Drinks").get_children()
	)
	return things.map(func(thing): return thing.position)


func test_a_seed_gives_the_same_garden_however_often_it_is_paused():
	var unpaused = await scene_after_play(0)
	check(unpaused.size() > 4)
	same(await scene_after_play(5), unpaused)


func test_a_crop_with_a_regrow_stage_stays_after_its_harvest():
	var garden = await open("res://games/garden/garden.tscn")
	garden.get_node("Gardener").position = Vector2(560, 464)
	await frames(2)
	Hands.tap("garden_use")
	await frames(30)
	var growth = garden.get_node("Planter").plants.get_child(-1).growth
	growth.species = growth.species.duplicate()
	growth.species.regrow_stage = "sprout"
	growth.growth_stage = "adult"
	await frames(2)
	Hands.tap("garden_use")
	await frames(3)
	same([garden.get_node("Planter").goal.harvested, growth.growth_stage], [1, "sprout"])
	await shot("garden_regrown")
