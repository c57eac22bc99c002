extends "res://arcade/saved_game.gd"
## The career match that was under way when the app went to the background or was closed.

@export var career: BoxingCareer


func _init() -> void:
	path = "user://ring_match.json"
	shape = {"boxer": TYPE_STRING, "matches": TYPE_INT, "match": TYPE_DICTIONARY}


func store_match(boxing: BoxingMatch) -> void:
	var run := {
		"difficulty": "normal",
		"boxer": boxing.opponent.boxer_name,
		"matches": _matches_fought(),
		"match": boxing.get_state(),
	}
	store(run)


## The state of the career's next match, or nothing.
func match_against(boxer: BoxerProfile) -> Dictionary:
	var is_due: bool = has_run() and data.matches == _matches_fought()
	return data["match"] if is_due and data.boxer == boxer.boxer_name else {}


func clear() -> void:
	if has_run():
		_write({})


func _matches_fought() -> int:
	return career.wins + career.losses
