extends Control
## Stars, hearts, both stamina meters with their names, the clock, the round, and the points against
## what the judges want.

@export var boxing: BoxingMatch

var _default_rules := BoxingRules.new()


func _ready() -> void:
	if boxing == null:
		return
	for changed: Signal in [
		boxing.stars_changed,
		boxing.hearts_changed,
		boxing.points_changed,
		boxing.clock_changed,
		boxing.round_started,
		boxing.player_stamina_changed,
		boxing.opponent_stamina_changed,
	]:
		changed.connect(_refresh.unbind(1))
	(%OpponentName as Label).text = boxing.opponent.boxer_name
	_refresh()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready() and boxing:
		_refresh()


func show_name(player_name: String) -> void:
	(%PlayerName as Label).text = player_name


## Explains the hearts, the stars and the points on the pause menu's page.
func explain(page: ArcadeHowToPlay) -> void:
	var hearts := tr(
		"A stopped punch or a hit costs hearts. With none, dodge before you can punch."
	)
	page.add_held(($Hearts/Icon as TextureRect).texture, tr("Hearts: %d") % boxing.hearts, hearts)
	var stars := tr("A quick counter earns one, and a hit costs one. Each buys an uppercut.")
	page.add_held(($Stars/Icon as TextureRect).texture, tr("Stars: %d") % boxing.stars, stars)
	var points := tr("The judges want %d. Counters, uppercuts and knockdowns score the most.")
	var title := tr("Points: %d") % boxing.points
	page.add_held((%Reached as TextureRect).texture, title, points % boxing.opponent.points_target)


func _refresh() -> void:
	(%StarCount as Label).text = str(boxing.stars)
	(%HeartCount as Label).text = str(boxing.hearts)
	_show_points()
	var rules := boxing.rules if boxing.rules else _default_rules
	(%Round as Label).text = tr("Round %d/%d") % [maxi(boxing.round_number, 1), rules.rounds]
	(%Clock as Label).text = boxing.get_clock_text()
	(%PlayerStamina as ProgressBar).ratio = float(boxing.player_stamina) / boxing.max_stamina
	(%OpponentStamina as ProgressBar).ratio = float(boxing.opponent_stamina) / boxing.max_stamina


func _show_points() -> void:
	var target := boxing.opponent.points_target
	(%Points as Label).text = tr("Points %d/%d") % [boxing.points, target]
	(%Reached as Control).visible = boxing.points >= target
