extends TextureRect
## A medal once it is earned, and its empty place until then.

@export var empty: Texture2D


func show_medal(game: ArcadeGame, medal: ArcadeMedal) -> void:
	texture = medal.picture if Arcade.medals.holds(game, medal) else empty
