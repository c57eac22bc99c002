extends HBoxContainer
## One medal: how to earn it, and how near the player has come.

const MedalPicture := preload("medal_picture.gd")

@export var earned_color := Color.WHITE


func show_medal(game: ArcadeGame, medal: ArcadeMedal) -> void:
	var best := Arcade.medals.progress(game, medal)
	var goal := Arcade.medals.goal_of(game, medal)
	var progress: Label = %Progress
	(%Picture as MedalPicture).show_medal(game, medal)
	(%Title as Label).text = medal.title
	(%Description as Label).text = medal.describe(goal)
	if game.is_gold(medal):
		(%Description as Label).text += " " + tr("Normal or Hard, no help.")
	if best >= goal:
		progress.text = tr("Earned")
		progress.add_theme_color_override(&"font_color", earned_color)
		(%Title as Label).add_theme_color_override(&"font_color", earned_color)
	else:
		progress.text = tr("%d of %d") % [best, goal] if goal > 1 else tr("Not yet")
