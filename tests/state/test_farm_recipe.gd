extends TestCase
## The recipe of 0.2.0's manual for a game with spawned scenes, which must keep working.


func packed(parts):
	var body = Node2D.new()
	for type in parts:
		make(type, parts[type].merged({name = type}), body).owner = body
	var scene = PackedScene.new()
	scene.pack(body)
	body.free()
	return scene


func new_farm():
	var farm = make("res://tests/state/old_farm.tscn")
	var plant = func(area):
		return packed({CombatStats = {kind = "plant"}, PlantAreaOfEffect = area, PlantGrowth = {}})
	farm.kinds.nightshade = plant.call({effect_type = "poison"})
	farm.kinds.snapper = plant.call({effect_type = "eat", digestion_minutes = 70})
	farm.kinds.cow = packed({CombatStats = {kind = "animal", max_health = 900}})
	farm.get_node("Fixed/GameClock").auto_advance = false
	farm.get_node("Fixed/Weather").events = [-1, 2].map(
		func(modifier): return make("WeatherEvent", {modifier = modifier, max_minutes = 20})
	)
	return farm


## Everything that can be seen, at the end of each of the next ten hours.
func future_of(farm):
	var hours = []
	for hour in 10:
		farm.get_node("Fixed/GameClock").advance(30.0)
		await frames(2)
		hours.append([farm.gold, farm.save.capture(farm).values()])
	farm.free()
	return hours


func test_a_farm_opens_in_a_new_scene_and_has_the_same_future():
	var farm = new_farm()
	for index in 18:
		farm.spawn(
			["nightshade", "cow", "cow", "snapper", "cow", "cow"][index % 6], Vector2(index * 9, 0)
		)
	farm.gold = 12
	farm.get_node("Fixed/GameClock").advance(100.3)
	farm.get_node("Fixed/Weather").set_weather("blizzard", true)
	check(farm.save_game(), farm.save.last_error)
	var expected = await future_of(farm)
	var reopened = new_farm()
	reopened.spawn("cow", Vector2.ZERO)
	check(reopened.load_game(), reopened.save.last_error)
	same(reopened.get_node("Fixed/Weather").modifier, -2)
	check(await future_of(reopened) == expected)
	check(expected[0][1].size() > expected[-1][1].size(), "some cows were eaten after the save")
