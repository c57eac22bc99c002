extends PlantGrowth

@onready var weather: Weather = get_tree().get_first_node_in_group("weather")


func _ready() -> void:
	weather.weather_changed.connect(_follow_weather.unbind(2))
	# Deferred, so that it also corrects the rate of a crop that is being loaded.
	_follow_weather.call_deferred()


func _follow_weather() -> void:
	growth_rate = 2.0 if weather.event_name == "rain" else 1.0
