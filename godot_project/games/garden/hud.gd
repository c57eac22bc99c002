extends Control
## The Garden's clock, weather, harvest and seeds.

@export var clock: GameClock
@export var weather: Weather
@export var goal: GardenGoal
@export var planter: Planter
## By event name.
@export var weather_icons: Dictionary[String, Texture2D] = {}


func _ready() -> void:
	if goal == null:
		return
	clock.minute_passed.connect(_show_time)
	weather.weather_changed.connect(_show_weather.unbind(2))
	goal.harvest_changed.connect(_show_harvest.unbind(2))
	goal.seeds_changed.connect(_show_seed.unbind(1))
	planter.selection_changed.connect(_show_seed)
	for refresh: Callable in [_show_time, _show_weather, _show_harvest, _show_seed]:
		refresh.call()


func _show_time() -> void:
	var day := mini(clock.day + 1, goal.days)
	(%Time as Label).text = tr("Day %d of %d   %s") % [day, goal.days, clock.get_time_text()]


func _show_weather() -> void:
	var words := tr(weather.event_name.capitalize())
	if weather.severe:
		words = tr("Severe %s") % words
	if weather.modifier != 0:
		words += "  " + tr("plants %+d") % weather.modifier
	(%WeatherName as Label).text = words
	(%WeatherIcon as TextureRect).texture = weather_icons.get(weather.event_name)


func _show_harvest() -> void:
	(%Harvest as Label).text = "%d / %d" % [goal.harvested, goal.harvest_target]


func _show_seed() -> void:
	var species := planter.species[planter.selected]
	(%SeedIcon as TextureRect).texture = species.icon
	(%SeedName as Label).text = tr(species.display_name)
	(%SeedUse as Label).text = tr(species.description)
	(%Seeds as Label).text = tr("Seeds %d, costs %d") % [goal.seeds, species.seed_cost]
