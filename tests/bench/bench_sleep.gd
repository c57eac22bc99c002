extends "measure.gd"
## Sleeps through a day on a farm of 1,000 plants, and prints the milliseconds and the outcome.
## It uses only what 0.1.0 has, so that the library of that release can play it too.

const PLANTS := 1000
const COLUMNS := 40
const EFFECTS := ["none", "none", "none", "health", "none", "none", "poison", "none", "none"]
const NIGHTS := 9


## Crops grow up and stay ripe.
func test_tended():
	sleep_on([0])


## Three in four rot, and harm their neighbours at every pulse.
func test_rotting():
	sleep_on([600, 900, 1300, 0])


func sleep_on(adult_minutes):
	var times = []
	var outcome = []
	for night in NIGHTS:
		var farm = new_farm(adult_minutes)
		var began = Time.get_ticks_usec()
		farm.get_child(0).advance_minutes(24 * 60)
		times.append(Time.get_ticks_usec() - began)
		for node in farm.find_children("*", "", true, false):
			outcome.append([node.get("health"), node.get("growth_stage"), node.get("modifier")])
		farm.free()
	print("slept %f %s" % [percentile(times, 0.5) / 1000.0, str(outcome).md5_text()])
	check(outcome.any(func(each): return each[0] and each[0] > 1000 and each[0] < 5000), "poison")


## One plant to a tile, at every age, with a gardener and twenty animals among them.
func new_farm(adult_minutes):
	var farm = make("Node2D")
	var clock = make("GameClock", {auto_advance = false}, farm)
	var label = make("Label", {}, farm)
	clock.hour_passed.connect(func(): label.text = clock.get_time_text())
	var events = [-1, 0, 1].map(func(each): return make("WeatherEvent", {modifier = each}, null))
	make("Weather", {events = events, random_seed = 1}, farm)
	var species = adult_minutes.map(
		func(minutes): return make("PlantSpecies", {adult_minutes = minutes}, null)
	)
	for index in PLANTS:
		var body = make("Node2D", {position = Vector2(index % COLUMNS, index / COLUMNS) * 32}, farm)
		var stage = ["seedling", "sprout", "juvenile", "adult", "seedling"][index % 5]
		make("CombatStats", {kind = "plant", max_health = 1000}, body)
		make("PlantAreaOfEffect", {effect_type = EFFECTS[index % EFFECTS.size()]}, body)
		make(
			"PlantGrowth",
			{species = species[index % 7 % species.size()], growth_stage = stage},
			body
		)
	for index in 21:
		var body = make("Node2D", {position = Vector2(index * 59, index * 37)}, farm)
		make("CombatStats", {kind = "animal" if index else "player", max_health = 5000}, body)
	return farm
