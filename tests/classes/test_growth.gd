extends "garden_case.gd"


func test_growth_sets_the_areas_stage_and_no_health_is_death():
	var area = plant("health")
	var stats = make("CombatStats", {kind = "plant"}, area.get_parent())
	var growth = make(
		"PlantGrowth", {species = make("PlantSpecies", {adult_minutes = 0})}, area.get_parent()
	)
	var heard = listen(growth, ["stage_changed"])
	same(area.growth_stage, "seedling")
	clock.advance_minutes(2000)
	same(area.growth_stage, "adult")
	stats.take_damage(100)
	same(heard.map(func(each): return each[1]), ["sprout", "juvenile", "adult", "dead"])
	same(area.growth_stage, "dead")


func test_a_goal_charges_for_planting_and_counts_a_harvest_once():
	var gardener = make("CombatStats", {auto_advance = false})
	var goal = make("GardenGoal", {gardener = gardener, seeds = 1})
	var crop = make("PlantSpecies", {harvest_yield = 1, seeds_returned = 2})
	var growth = make("PlantGrowth", {species = crop, growth_stage = "adult"}, make("Node2D"))
	var heard = listen(goal, ["planting_refused", "ended"])
	same([goal.try_plant(crop), goal.try_plant(crop), gardener.stamina], [true, false, 450])
	same(
		[goal.try_clear(growth), goal.try_harvest(growth), goal.try_harvest(growth)],
		[false, true, false]
	)
	gardener.take_damage(100)
	same(
		[goal.harvested, goal.seeds, heard],
		[1, 2, [["planting_refused", "seeds"], ["ended", "fainted"]]]
	)


func test_growth_finds_an_area_that_is_added_after_it():
	var home = make("Node2D")
	make("PlantGrowth", {}, home)
	make("PlantAreaOfEffect", {effect_type = "poison"}, home)
	var animal = creature("animal")
	clock.advance_minutes(5)
	same(animal.health, 50, "a seedling is harmless:")


func test_a_crops_age_shows_and_its_rate_scales_it():
	var growth = make("PlantGrowth", {growth_rate = 0.5})
	clock.advance_minutes(15)
	same([growth.minutes_in_stage, growth.get_progress()], [7, 0.125])
	growth.growth_rate = 0.0
	clock.advance_minutes(500)
	same([growth.growth_stage, growth.minutes_in_stage], ["seedling", 7])
	growth.minutes_in_stage = 58
	growth.growth_rate = 3.0
	clock.advance_minutes(1)
	same([growth.growth_stage, growth.minutes_in_stage], ["sprout", 1])
	growth.growth_stage = "juvenile"
	same(growth.minutes_in_stage, 0)


func test_a_scene_may_store_the_age_before_the_stage():
	same(make("PlantGrowth", {minutes_in_stage = 9, growth_stage = "sprout"}).minutes_in_stage, 9)


func test_a_crop_keeps_its_age_out_of_the_tree():
	var growth = make("PlantGrowth")
	clock.advance_minutes(20)
	remove_child(growth)
	clock.advance_minutes(20)
	add_child(growth)
	clock.advance_minutes(5)
	same(growth.minutes_in_stage, 25)


func test_a_bush_regrows_after_each_harvest():
	var goal = make("GardenGoal")
	var berries = make("PlantSpecies", {harvest_yield = 2, regrow_stage = "juvenile"})
	var area = plant("health")
	var growth = make("PlantGrowth", {species = berries, growth_stage = "adult"}, area.get_parent())
	for harvest in 3:
		same([goal.try_harvest(growth), goal.try_harvest(growth)], [true, false])
		same([growth.growth_stage, area.growth_stage], ["juvenile", "juvenile"])
		clock.advance_minutes(60)
	same(goal.harvested, 6)


func test_an_edited_resource_holds_from_the_next_minute():
	var species = make("PlantSpecies")
	var growth = make("PlantGrowth", {species = species})
	var thorns = make("PlantEffect", {animal_amount = -1})
	plant("custom", {custom_effect = thorns})
	var animal = creature("animal")
	clock.advance_minutes(5)
	species.seedling_minutes = 10
	clock.advance_minutes(5)
	thorns.animal_amount = -10
	clock.advance_minutes(5)
	same([growth.growth_stage, growth.minutes_in_stage, animal.health], ["sprout", 5, 38])


func test_an_area_that_moves_away_no_longer_takes_the_stage():
	var area = plant("poison")
	make("PlantGrowth", {}, area.get_parent())
	area.reparent(make("Node2D"))
	area.growth_stage = "adult"
	var animal = creature("animal")
	animal.max_health = 999
	animal.health = 999
	clock.advance_minutes(100)
	same(animal.health, 899)
