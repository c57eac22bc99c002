extends Control
## Stars, hearts, both stamina meters with their names, points and the clock.

@export var boxing: BoxingMatch


func _ready() -> void:
	if boxing == null:
		return
	for changed: Signal in [
		boxing.stars_changed,
		boxing.hearts_changed,
		boxing.points_changed,
		boxing.clock_changed,
		boxing.player_stamina_changed,
		boxing.opponent_stamina_changed,
	]:
		changed.connect(_refresh.unbind(1))
	(%OpponentName as Label).text = boxing.opponent.boxer_name
	_refresh()


func show_name(player_name: String) -> void:
	(%PlayerName as Label).text = player_name


func _refresh() -> void:
	(%StarCount as Label).text = str(boxing.stars)
	(%HeartCount as Label).text = str(boxing.hearts)
	(%Points as Label).text = tr("Points %d") % boxing.points
	(%Clock as Label).text = boxing.get_clock_text()
	(%PlayerStamina as ProgressBar).ratio = float(boxing.player_stamina) / boxing.max_stamina
	(%OpponentStamina as ProgressBar).ratio = float(boxing.opponent_stamina) / boxing.max_stamina
