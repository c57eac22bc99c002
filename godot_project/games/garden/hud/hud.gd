extends Control
## The Garden's clock, weather, money and banners.

const Banner := preload("res://arcade/banner.gd")
const Forecast := preload("forecast.gd")
const Goals := preload("goals.gd")
const Raids := preload("../animals/raids.gd")
## Each new time lays the HUD out again, so the clock shows only every so many minutes.
const MINUTES_A_STEP := 10

@export var clock: GameClock
@export var season: PlantSeason
@export var planter: Planter
@export var raids: Raids
@export var coin_sound: AudioStream
## Has a Label named Amount.
@export var bounty_scene: PackedScene
@export var bounty_sound: AudioStream
## From a plant to the basket.
@export_range(0.1, 3, 0.05, "suffix:s") var flight_seconds := 0.55
## How long a bounty shows before it flies there.
@export_range(0.1, 3, 0.05, "suffix:s") var bounty_seconds := 0.7


func _ready() -> void:
	if season == null:
		return
	clock.minute_passed.connect(_on_minute_passed)
	season.phase_changed.connect(_show_all.unbind(1))
	season.purse_changed.connect(_show_money)
	planter.picked.connect(_on_picked)
	raids.bounty_paid.connect(_on_bounty_paid)
	(%Goals as Goals).follow(season, raids.parent)
	_show_all()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready() and season:
		_show_all()


## The texts are already translated.
func announce(headline: String, detail: String, lingers := false) -> void:
	(%Banner as Banner).announce(headline, detail, 2.5 if lingers else 1.2)


func announce_day() -> void:
	var detail := ""
	if season.day == 1:
		detail = tr_n(
			"Sell %d coin's worth, and beat the goat.",
			"Sell %d coins' worth, and beat the goat.",
			season.goal
		)
		detail %= season.goal
	elif season.day == season.days:
		detail = tr("The last day. Every crop that stands at dawn is sold.")
	announce(tr("Day %d") % season.day, detail, not detail.is_empty())


func announce_night() -> void:
	announce(tr("The last night") if season.day == season.days else tr("Night falls"), "")


func _show_all() -> void:
	var forecast := season.get_forecast(0)
	(%Weather as Label).text = Forecast.title(forecast)
	var day := tr("Day %d of %d") % [season.day, season.days]
	(%Day as Label).text = tr("Day %d") % season.day if season.is_endless else day
	(%WeatherIcon as TextureRect).texture = Forecast.icon(forecast)
	_show_time()
	_show_money()


func _on_minute_passed() -> void:
	if clock.minute % MINUTES_A_STEP == 0:
		_show_time()


func _show_time() -> void:
	(%Time as Label).text = clock.get_time_text()


func _show_money() -> void:
	(%Harvest as Label).text = str(season.basket)
	(%Coins as Label).text = str(season.coins)
	(%Drinks as Label).text = str(season.drinks)
	(%DrinkStock as Control).visible = season.drinks > 0


func _on_picked(species: PlantSpecies, place: Vector2) -> void:
	var crop := Sprite2D.new()
	crop.texture = species.icon
	crop.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	_put(crop, place)
	_fly_to_basket(crop, crop.create_tween())


func _on_bounty_paid(coins: int, place: Vector2) -> void:
	var bounty: Node2D = bounty_scene.instantiate()
	(bounty.get_node("Amount") as Label).text = "+%d" % coins
	_put(bounty, place)
	Sound.play(bounty_sound, 0.05)
	var flight := bounty.create_tween()
	var rise := flight.tween_property(bounty, "position:y", -40.0, bounty_seconds).as_relative()
	rise.set_trans(Tween.TRANS_QUART).set_ease(Tween.EASE_OUT)
	_fly_to_basket(bounty, flight)


## [param place] is a global position in the garden.
func _put(thing: Node2D, place: Vector2) -> void:
	add_child(thing)
	thing.global_position = get_viewport().canvas_transform * place


func _fly_to_basket(thing: Node2D, flight: Tween) -> void:
	var basket: Control = %BasketIcon
	var landing := basket.get_global_rect().get_center()
	var move := flight.tween_property(thing, "global_position", landing, flight_seconds)
	move.set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_IN)
	flight.tween_callback(Sound.play.bind(coin_sound, 0.1))
	flight.tween_callback(Feel.flash.bind(basket, true))
	flight.tween_callback(thing.queue_free)
