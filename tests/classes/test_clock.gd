extends "garden_case.gd"


func test_the_clock_starts_at_six_and_loses_no_minute():
	var heard = listen(clock, ["minute_passed", "hour_passed", "day_passed"])
	same([clock.day, clock.get_time_text()], [0, "06:00"])
	clock.advance(18 * 60 * 0.5)
	same(
		["minute_passed", "hour_passed", "day_passed"].map(func(each): return heard.count([each])),
		[1080, 18, 1]
	)
	same([clock.day, clock.hour, clock.minute], [1, 0, 0])


func test_the_clock_stops_at_the_end_of_its_last_day():
	var heard = listen(clock, ["minute_passed"])
	clock.day = 1_000_000
	clock.advance_minutes(3000)
	same([clock.day, clock.get_time_text(), heard.size()], [1_000_000, "23:59", 1079])


func test_weather_is_set_by_hand_or_follows_its_seed():
	var weather = make("Weather")
	var heard = listen(weather, ["weather_changed", "modifier_changed"])
	weather.set_weather("blizzard", true)
	clock.advance_minutes(3000)
	same(heard, [["modifier_changed", -2], ["weather_changed", "blizzard", true]])
	await refused(weather.set_weather.bind("hail"), ["Weather", "event_name", "solar_surge"])
	var events = ["rain", "fog"].map(func(each): return make("WeatherEvent", {event_name = each}))
	var forecasts = [1, 1, 2].map(
		func(number):
			return listen(
				make("Weather", {events = events + [null], random_seed = number}),
				["weather_changed"]
			)
	)
	clock.advance_minutes(9000)
	check(forecasts[0] == forecasts[1] and forecasts[0] != forecasts[2])


func test_a_plant_uses_its_own_scenes_clock_unless_linked():
	var inner = make("Node2D")
	var inner_clock = make("GameClock", {auto_advance = false}, inner)
	var area = make("PlantAreaOfEffect", {effect_type = "poison"}, inner)
	var animal = creature("animal")
	clock.advance_minutes(5)
	same(animal.health, 50)
	inner_clock.advance_minutes(5)
	same(animal.health, 45)
	area.clock = clock
	clock.advance_minutes(5)
	same(animal.health, 40)


func test_a_follower_sits_out_while_disabled_or_paused_under_a_running_clock():
	var home = make("Node2D")
	var growth = make("PlantGrowth", {}, home)
	var goal = make("GardenGoal", {seeds = 0}, home)
	var weather = make("Weather", {minutes_left = 100, events = [WeatherEvent.new()]}, home)
	var animal = make("CombatStats", {kind = "animal"}, home)
	plant("poison", {process_mode = PROCESS_MODE_ALWAYS})
	var after_an_hour = func():
		clock.advance_minutes(60)
		return [growth.growth_stage, goal.seeds, weather.minutes_left, animal.health]
	home.process_mode = PROCESS_MODE_DISABLED
	same(after_an_hour.call(), ["seedling", 0, 100, 100])
	home.process_mode = PROCESS_MODE_INHERIT
	clock.process_mode = PROCESS_MODE_ALWAYS
	get_tree().paused = true
	same(after_an_hour.call(), ["seedling", 0, 100, 100])
	clock.process_mode = PROCESS_MODE_INHERIT
	same(after_an_hour.call(), ["sprout", 1, 40, 40], "a paused clock, turned by hand:")


func test_sleeping_plays_every_minute_until_that_time_comes_round():
	var heard = listen(clock, ["minute_passed"])
	clock.advance_to(22, 30)
	clock.advance_to(6)
	same([clock.day, clock.get_time_text(), heard.size()], [1, "06:00", 1440])
	clock.advance_to(6, 0)
	await refused(clock.advance_to.bind(24, 0), ["GameClock", "hour", "0 to 23"])
	await refused(clock.advance_to.bind(7, -1), ["GameClock", "minute", "0 to 59"])
	same([clock.day, clock.get_time_text()], [2, "06:00"])


func test_a_plant_follows_clocks_and_weathers_that_come_and_go():
	var area = plant("poison")
	var animal = creature("animal")
	var loss_in_a_pulse = func():
		animal.health = 50
		clock.advance_minutes(5)
		return 50 - animal.health
	var weather = make("Weather", {modifier = 2})
	same(loss_in_a_pulse.call(), 7)
	area.weather = make("Weather", {modifier = -1}, null)
	same(loss_in_a_pulse.call(), 4)
	area.weather.free()
	same(loss_in_a_pulse.call(), 7)
	weather.free()
	area.clock = make("GameClock", {}, null)
	same(loss_in_a_pulse.call(), 0)
	area.clock.free()
	same(loss_in_a_pulse.call(), 5)
