extends "garden_case.gd"


func new_season(properties = {}):
	var hen = make("PlantRaider", {display_name = "Hen"})
	var season = make("PlantSeason", properties.merged({raiders = [hen], sides = ["west"]}))
	season.clock = clock
	season.start()
	return season


func test_a_day_brings_its_raid_and_ends_at_the_market():
	var season = new_season({first_threat = 2.0})
	var heard = listen(season, ["phase_changed", "raid_neared", "raider_arrived"])
	clock.advance_to(6)
	var story = heard.map(func(call): return call[1] if call[0] == "phase_changed" else call[0])
	same(story, ["night", "raid_neared", "raider_arrived", "raider_arrived", "market"])
	clock.advance_to(6)
	same([season.day, heard.size()], [2, 5], "at the market it waits:")


func test_a_crop_is_taken_once_and_sold_off_for_what_it_has_grown():
	var season = new_season()
	var species = make("PlantSpecies", {harvest_yield = 2, sale_price = 30})
	var growth = make("PlantGrowth", {species = species, growth_stage = "sprout"})
	var tries = [season.try_harvest, season.try_clear, season.try_sell_off, season.try_sell_off]
	same(tries.map(func(deed): return deed.call(growth)), [false, false, true, false])
	same(season.basket, 20)


func test_it_sets_the_weather_of_its_forecast():
	var fog = make("WeatherEvent", {event_name = "fog", modifier = -3})
	var sky = make("Weather")
	new_season({outlooks = [make("PlantOutlook", {event = fog})], weather = sky})
	clock.advance_minutes(600)
	same([sky.event_name, sky.modifier], ["fog", -3])


func test_what_is_not_for_sale_or_not_forecast_is_refused():
	var season = new_season()
	await refused(season.try_buy.bind(season), ["PlantSeason", "item", "PlantWare"])
	await refused(season.get_forecast.bind(2), ["days_ahead", "0 or 1"])
	await refused(season.give.bind(make("PlantWare"), -1), ["amount"])
	same(season.drinks, 0)
