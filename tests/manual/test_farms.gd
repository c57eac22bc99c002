extends "trees_case.gd"
## docs/guides/farms.md

var farm
var clock


func start(more_nodes = []):
	clock = scripted("GameClock", "res://tests/recipes/farms/clock.gd", {}, [node("Label")])
	farm = node("Node2D", {name = "Farm"}, [clock] + more_nodes)
	add_child(farm)


func pumpkin(values = {}):
	return make("PlantSpecies", {harvest_yield = 1, adult_minutes = 0}.merged(values))


func crop(growth = node("PlantGrowth")):
	growth.species = pumpkin()
	var parts = [growth, node("Label")]
	return scripted("Node2D", "res://tests/recipes/farms/crop.gd", {name = "Crop"}, parts)


func rain_crop():
	return crop(scripted("PlantGrowth", "res://tests/recipes/farms/rain.gd"))


func changing_weather():
	var events = ["clear", "rain"].map(func(each): return make("WeatherEvent", {event_name = each}))
	var weather = node("Weather", {events = events})
	weather.add_to_group("weather")
	return weather


func field(plant):
	var values = {name = "Field", crop_scene = saved(plant, "crop")}
	return scripted("Node2D", "res://tests/recipes/farms/field.gd", values)


func click(place):
	var values = {position = place, button_index = MOUSE_BUTTON_LEFT}
	for is_down in [true, false]:
		var event = make("InputEventMouseButton", values.merged({pressed = is_down}))
		get_viewport().push_input(event, true)


func text_of(parent):
	return parent.get_node("Label").text


func cow_at(x):
	return node("Node2D", {position = Vector2(x, 0)}, [node("CombatStats", {kind = "animal"})])


func test_the_clock_runs_and_enter_sleeps_until_morning():
	start()
	await frames(65)
	same(text_of(clock), "Day 1, 06:02")
	await press(KEY_ENTER)
	same(text_of(clock), "Day 2, 06:00")


func test_a_crop_is_planted_ripens_in_ninety_seconds_and_is_picked():
	start([field(crop())])
	var beds = farm.get_node("Field")
	click(Vector2(170, 90))
	var planted = beds.crops[Vector2i(2, 1)]
	var stages = [text_of(planted)]
	for stage in 3:
		click(Vector2(170, 90))
		clock.advance(30.0)
		stages.append(text_of(planted))
	same([stages, beds.pumpkins], [["seedling", "sprout", "juvenile", "adult"], 0])
	clock.advance_to(6, 0)
	click(Vector2(170, 90))
	same([beds.pumpkins, beds.crops.size(), planted.is_queued_for_deletion()], [1, 0, true])


func test_rain_comes_by_itself_and_doubles_growth():
	var weather = changing_weather()
	start([weather])
	weather.set_weather("rain")
	var planted = rain_crop()
	farm.add_child(planted)
	await frames()
	clock.advance_minutes(30)
	same(text_of(planted), "sprout")
	var rates = {}
	for hour in 48:
		clock.advance_minutes(60)
		rates[weather.event_name] = planted.growth.growth_rate
	same([rates.clear, rates.rain], [1.0, 2.0])


func test_nightshade_and_thorns_hurt_a_cow_within_reach():
	var area = node("PlantAreaOfEffect", {effect_type = "poison"})
	var cows = [cow_at(32), cow_at(64)]
	start([node("Node2D", {}, [area]), node("Weather")] + cows)
	var healths = func(): return cows.map(func(cow): return cow.get_node("CombatStats").health)
	clock.advance(2.5)
	same(healths.call(), [95, 100])
	farm.get_node("Weather").set_weather("blizzard")
	clock.advance_minutes(5)
	same(healths.call(), [91, 100])
	area.effect_type = "custom"
	area.custom_effect = make("PlantEffect", {animal_amount = -8})
	area.radius = 2
	clock.advance_minutes(5)
	same(healths.call(), [83, 92])


func test_a_goal_takes_seeds_and_is_won_by_a_harvest():
	var goal = node("GardenGoal", {harvest_target = 1, seeds = 1})
	var planted = crop()
	start([goal, planted])
	var heard = listen(goal, ["planting_refused", "ended"])
	same([goal.try_plant(pumpkin()), goal.try_plant(pumpkin())], [true, false])
	check(not goal.try_harvest(planted.growth))
	clock.advance_minutes(180)
	check(goal.try_harvest(planted.growth))
	same(heard, [["planting_refused", "seeds"], ["ended", "won"]])


func test_a_field_catches_up_when_the_player_returns():
	var beds = field(rain_crop())
	var save = node("ArcadeSave", {spawnable = [beds.crop_scene]})
	var values = {field_scene = saved(beds, "field")}
	var parts = [node("GameClock"), changing_weather(), save]
	var world = scripted("Node2D", "res://tests/recipes/farms/away.gd", values, parts)
	add_child(world)
	world.enter_field()
	world.field.plant(Vector2i.ONE)
	world.leave_field()
	await frames(2)
	check(not is_instance_valid(world.field))
	world.get_node("GameClock").advance_minutes(180)
	world.get_node("Weather").set_weather("rain")
	world.enter_field()
	await frames()
	var planted = world.field.crops[Vector2i.ONE]
	same([text_of(planted), planted.growth.growth_rate], ["adult", 2.0])
	world.field.pick(Vector2i.ONE)
	same(world.field.pumpkins, 1)
