class_name ScoreLabel
extends Label
## Shows a [Scoreboard] as eight digits.

## The score to show.
@export var scoreboard: Scoreboard


func _ready() -> void:
	if scoreboard:
		scoreboard.score_changed.connect(_refresh.unbind(1))
		_refresh()


func _refresh() -> void:
	text = scoreboard.get_display_score()
