extends Control
## The Garden's clock, weather, money and banners.

const Banner := preload("res://arcade/banner.gd")
const Forecast := preload("forecast.gd")

@export var clock: GameClock
@export var season: PlantSeason
@export var planter: Planter
@export var coin_sound: AudioStream
## From a plant to the basket.
@export_range(0.1, 3, 0.05, "suffix:s") var flight_seconds := 0.55


func _ready() -> void:
	if season == null:
		return
	clock.minute_passed.connect(_show_time)
	season.phase_changed.connect(_show_all.unbind(1))
	season.purse_changed.connect(_show_money)
	planter.picked.connect(_fly_to_basket)
	_show_all()


## The texts are already translated.
func announce(headline: String, detail: String, is_grand := false) -> void:
	(%Banner as Banner).announce(headline, detail, 2.5 if is_grand else 1.8, is_grand)


func announce_day() -> void:
	var detail := ""
	if season.day == 1:
		detail = tr("Sell %d coins' worth in %d days.") % [season.goal, season.days]
	elif season.day == season.days:
		detail = tr("The last day. Every crop that stands at dawn is sold.")
	announce(tr("Day %d") % season.day, detail, season.day == 1)


func announce_night() -> void:
	announce(tr("The last night") if season.day == season.days else tr("Night falls"), "")


func _show_all() -> void:
	var forecast := season.get_forecast(0)
	(%WeatherName as Label).text = Forecast.title(forecast)
	(%WeatherIcon as TextureRect).texture = Forecast.icon(forecast)
	_show_time()
	_show_money()


func _show_time() -> void:
	var day := tr("Day %d of %d") % [season.day, season.days]
	if season.is_endless:
		day = tr("Day %d") % season.day
	(%Time as Label).text = "%s  %s" % [day, clock.get_time_text()]


func _show_money() -> void:
	var goal := "%d / %d" % [season.sold, season.goal]
	(%Goal as Label).text = tr("Rent %d") % season.rent if season.is_endless else goal
	(%Harvest as Label).text = str(season.basket)
	(%Coins as Label).text = str(season.coins)
	(%Drinks as Label).text = str(season.drinks)
	(%DrinkStock as Control).visible = season.drinks > 0


func _fly_to_basket(species: PlantSpecies, place: Vector2) -> void:
	var basket: Control = %BasketIcon
	var crop := Sprite2D.new()
	crop.texture = species.icon
	crop.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	add_child(crop)
	crop.global_position = get_viewport().canvas_transform * place
	var flight := crop.create_tween().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_IN)
	var landing := basket.get_global_rect().get_center()
	flight.tween_property(crop, "global_position", landing, flight_seconds)
	flight.tween_callback(Sound.play.bind(coin_sound, 0.1))
	flight.tween_callback(Feel.flash.bind(basket, true))
	flight.tween_callback(crop.queue_free)
