@tool
@icon("../icons/ScoreLabel.svg")
class_name ScoreLabel
extends Label
## A label that shows the score of a [Scoreboard] as eight digits.

const _ADVICE := preload("../support/advice.gd")
const _SOURCE_LINK := preload("../support/source_link.gd")

## The scoreboard to show. You can change it at any time. If it is empty, the last score stays.
@export var scoreboard: Scoreboard:
	get:
		return _scoreboard_link.source
	set(value):
		_scoreboard_link.source = value

var _scoreboard_link := _SOURCE_LINK.new(self, {&"score_changed": _refresh.unbind(1)}, _refresh)


func _notification(what: int) -> void:
	if what == NOTIFICATION_POST_ENTER_TREE and _scoreboard_link.is_live():
		_refresh()


func _get_configuration_warnings() -> PackedStringArray:
	return _ADVICE.on_source(self, "scoreboard", "Scoreboard")


func _refresh() -> void:
	if scoreboard:
		text = scoreboard.get_display_score()
	elif text.is_empty():
		text = "00000000"
