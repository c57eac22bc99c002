extends "season_case.gd"

const ANSWERS := {
	chicken = "nightshade",
	cow = "space_snapper",
	bat = "glowbell",
	dragonfly = "sundew",
	astrolotl = "hammer_plant",
	oxygen_eater = "prickle",
}
const RAID_SIZES := {chicken = 4, cow = 1, bat = 3, dragonfly = 3, astrolotl = 2, oxygen_eater = 2}


## The health that a bed of eight pumpkins and its guard lose to one raid in 20 seconds.
func loss_to(kind, guard):
	var bed = put_ring() + [put_plant(guard, BED)]
	for each in RAID_SIZES[kind]:
		put_animal(kind, BED + Vector2i(-3, 0))
	await frames(1200)
	var loss = 0
	for plant in bed:
		loss += 100 - (plant.stats.health if is_instance_valid(plant) else 0)
	for thing in plants() + animals():
		thing.free()
	return loss


func slow_test_each_raider_does_least_harm_where_its_answer_stands():
	await start_bare()
	for kind in ANSWERS:
		var losses = {}
		for guard in ANSWERS.values():
			clock.hour = 7
			losses[guard] = await loss_to(kind, guard)
		var best = losses[ANSWERS[kind]]
		check(losses.values().count(best) == 1 and best == losses.values().min(), str(kind, losses))
		var raider = load("res://games/garden/animals/%s.tres" % kind)
		same(raider.answer.resource_path.get_file().get_basename(), ANSWERS[kind])


func test_a_guard_reaches_the_eight_tiles_around_it_and_no_more():
	await start_bare()
	for guard in ANSWERS.values():
		var reach = put_plant(guard, BED).get_node("PlantAreaOfEffect").get_reach()
		check(reach > Vector2(32, 32).length() and reach < 64.0, guard)


func test_each_raider_picks_its_own_kind_of_plant():
	await start_bare()
	var bed = [
		put_plant("crop", BED), put_plant("moon_melon", Vector2i(22, 8)), put_plant("sundew", GRASS)
	]
	for taste in [["chicken", 0], ["bat", 1], ["oxygen_eater", 2]]:
		var animal = put_animal(taste[0], BED + Vector2i(-3, 0))
		await frames(2)
		same(animal.aim, bed[taste[1]].position, taste[0])
		animal.free()


func test_a_plants_bar_shows_its_health_while_it_is_harmed():
	await start_bare()
	var crop = put_plant("crop", BED)
	crop.stats.take_damage(30)
	await frames(30)
	var bar = crop.get_node("Health")
	same([bar.visible, bar.value], [true, 70.0])
	await frames(60)
	check(not bar.visible)


func test_a_snapper_eats_one_and_shows_that_it_digests():
	await start_bare()
	var snapper = put_plant("space_snapper", BED)
	for each in 2:
		var cow = put_animal("cow", BED + Vector2i.LEFT)
		cow.speed = 0.0
		cow.stay_seconds = 100.0
	put_plant("crop", GRASS)
	await frames(45 * 60)
	same([animals().size(), snapper.get_node("Sprite").animation], [1, &"digest"])
	await until(func(): return animals().is_empty(), 5.0)
	same(season.get_tally().raiders, 2 * season.raider_points)


func test_rot_spreads_unless_it_is_cleared_or_healed():
	await start_bare()
	var fates = []
	for remedy in ["none", "clearing", "hammer"]:
		var neighbour = put_plant("crop", BED)
		put_plant("crop", BED + Vector2i.LEFT, "decaying")
		if remedy == "hammer":
			put_plant("hammer_plant", BED + Vector2i.RIGHT)
		elif remedy == "clearing":
			await stand_on(BED + Vector2i.LEFT)
			await work()
		await frames(900)
		fates.append(neighbour.growth.growth_stage)
		plants().map(func(plant): plant.free())
	same(fates, ["dead", "adult", "adult"])


func test_a_shout_costs_stamina_and_a_cow_moves_only_for_a_sprint():
	await start_bare()
	put_ring()
	await stand_on(BED)
	var chicken = put_animal("chicken", BED + Vector2i.LEFT)
	var cow = put_animal("cow", BED + Vector2i.RIGHT)
	await frames(3)
	same(
		[chicken.state, gardener.stats.stamina],
		[GardenAnimal.State.FLEE, 500 - season.shoo_stamina]
	)
	check(cow.state != GardenAnimal.State.FLEE)
	Hands.action("garden_right", true)
	Hands.action("garden_sprint", true)
	await until(func(): return cow.state == GardenAnimal.State.FLEE, 0.2)
	Hands.let_go()
	gardener.stats.change_stamina(-500)
	var bold = put_animal("chicken", planter.cell_at(gardener.position))
	await frames(30)
	check(bold.state != GardenAnimal.State.FLEE and words() == "Out of breath")


func test_a_gardener_who_only_stands_by_holds_up_neither_a_cow_nor_the_boss():
	await start_bare()
	for kind in ["cow", "goat"]:
		var crop = put_plant("moon_melon", BED)
		await stand_on(BED + Vector2i.LEFT)
		var animal = put_animal(kind, BED + Vector2i(-2, 0))
		await until(func(): return crop.stats.health < crop.stats.max_health, 5.0, kind)
		animal.free()
		crop.free()


func test_the_boss_flattens_a_bed_unless_he_is_rammed_as_he_rears():
	await start_bare()
	var ring = put_ring()
	var goat = put_animal("goat", BED + Vector2i(-5, 0))
	await until(func(): return goat.state == GardenAnimal.State.EAT)
	await frames(30)
	check(goat.get_node("Danger").visible)
	shot("garden_boss")
	gardener.position = goat.position + Vector2(-50, 0)
	Hands.action("garden_right", true)
	Hands.action("garden_sprint", true)
	await until(func(): return goat.state == GardenAnimal.State.FLEE, 0.5)
	Hands.let_go()
	await stand_on(GRASS)
	await frames(140)
	same(goat.stats.max_health - goat.stats.health, goat.ram_damage)
	check(ring.all(func(plant): return plant.stats.health == 100))
	await until(func(): return ring.any(func(plant): return plant.stats.health < 100))


func test_in_a_bare_garden_animals_prowl_and_the_boss_comes_within_reach():
	await start_bare()
	var gate = Vector2i(18, 16)
	var chicken = put_animal("chicken", gate)
	var goat = put_animal("goat", gate)
	await until(func(): return goat.state == GardenAnimal.State.EAT)
	check(goat.position.y < 400.0)
	goat.free()
	await frames(20 * 60)
	check(not chicken.is_a_threat())
	var late_sowing = put_plant("crop", BED, "seedling")
	await until(func(): return late_sowing.stats.health < 100, 15.0)


func test_an_animal_that_is_only_scared_off_pays_no_bounty():
	await start_bare()
	put_ring()
	await stand_on(BED)
	put_animal("chicken", BED + Vector2i.LEFT).courage = 1
	await until(func(): return animals().is_empty(), 15.0)
	same([season.basket, season.get_tally().raiders], [0, 0])


func test_each_raider_is_beaten_beside_its_answer_and_pays_its_bounty():
	await start_bare()
	for kind in ANSWERS:
		clock.hour = 7
		put_ring()
		put_plant(ANSWERS[kind], BED)
		var before = season.basket
		var bounty = put_animal(kind, BED + Vector2i(-2, 0)).raider.bounty
		await until(func(): return animals().is_empty(), 12.0, kind)
		check(bounty > 0 and season.basket == before + bounty, kind)
		plants().map(func(plant): plant.free())


func test_two_raiders_of_one_name_are_refused():
	var garden = load(GAME).instantiate()
	var cow = load("res://games/garden/animals/cow.tscn")
	garden.get_node("Raids").scenes = [cow, cow] as Array[PackedScene]
	await refused(add_child.bind(garden), ["cow.tscn", "Cow"])
	same(garden.get_node("Season").raiders.size(), 1)


func test_an_animal_without_a_raider_is_refused():
	var garden = load(GAME).instantiate()
	var raids = garden.get_node("Raids")
	raids.scenes = raids.scenes.slice(0, 1)
	raids.scenes.append(load("res://games/garden/animals/animal.tscn"))
	await refused(add_child.bind(garden), ["animal.tscn", "Raider"])
	same(garden.get_node("Season").raiders.size(), 1)
