extends "res://arcade/saved_game.gd"
## The career match that was under way when the app went to the background or was closed.

@export var career: BoxingCareer

var _boxing: BoxingMatch


func _init() -> void:
	path = "user://ring_match.json"
	shape = {"boxer": TYPE_STRING, "matches": TYPE_INT}


func get_scene() -> Node:
	return _boxing


func store_match(boxing: BoxingMatch) -> void:
	_boxing = boxing
	var boxer := String(boxing.opponent.id) if boxing.opponent.id else boxing.opponent.boxer_name
	store({"difficulty": "normal", "boxer": boxer, "matches": _matches_fought()})


## Whether it is the career's next match.
func has_match_against(boxer: BoxerProfile) -> bool:
	if not has_run() or data.matches != _matches_fought():
		return false
	# A match of 0.2.0 has the name that his id was made from.
	return data.boxer in [boxer.id, boxer.boxer_name] or data.boxer.to_snake_case() == boxer.id


## Returns what is wrong, or nothing.
func restore_match(boxing: BoxingMatch) -> String:
	_boxing = boxing
	return restore_run()


func restore_old_run() -> String:
	return "" if _boxing.set_state(data.get("match")) else _boxing.last_error


func _matches_fought() -> int:
	return career.wins + career.losses
