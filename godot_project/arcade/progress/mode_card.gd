extends MarginContainer
## The button for one mode, or for the seed of the day.

signal chosen

@export var daily_picture: Texture2D
@export var locked_picture: Texture2D
@export var open_picture: Texture2D
@export var locked_tint := Color.WHITE

@onready var button: Button = %Play


func _ready() -> void:
	button.pressed.connect(chosen.emit)


func show_daily(game: ArcadeGame) -> void:
	var best := Arcade.daily.best_today(game)
	var status := tr("%s. Best today: %d") % [Arcade.daily.today(), best]
	if best == 0:
		status = tr("%s. No score yet today") % Arcade.daily.today()
	_fill(daily_picture, tr("Seed of the day"), tr(game.daily_description), status)


func show_mode(game: ArcadeGame, mode: ArcadeMode) -> void:
	var best := Arcade.scores.get_best(ArcadeTerms.new(game, {"mode": mode.id}).table())
	var status := tr("Best %d") % best if best > 0 else tr("No record yet")
	button.disabled = not Arcade.medals.has_unlocked(game, mode)
	if button.disabled:
		status = tr("Locked. Medals needed: %d") % mode.medals_needed
		(%Title as Control).modulate = locked_tint
		(%Description as Control).modulate = locked_tint
	var picture := locked_picture if button.disabled else open_picture
	_fill(picture, tr(mode.title), tr(mode.description), status)


func _fill(picture: Texture2D, title: String, description: String, status: String) -> void:
	(%Picture as TextureRect).texture = picture
	(%Title as Label).text = title
	(%Description as Label).text = description
	(%Status as Label).text = status
