extends "res://arcade/saved_game.gd"
## The mode, or the fight of the day, that is under way. It has a file apart from the career's.
##
## Its scene is the match. Who is fought must be known before that is made, so the rest is in
## [member ArcadeSave.data].

const Records := preload("records.gd")
## The modes of 0.2.0 had this many of the career's boxers.
const OLD_FIGHTS := 5

## Null between matches.
var boxing: BoxingMatch


func _init() -> void:
	path = "user://ring_challenge.json"
	shape = {"wins": TYPE_INT, "points": TYPE_INT}


func get_scene() -> Node:
	return boxing if is_instance_valid(boxing) and boxing.phase not in ["ready", "ended"] else null


func describe_run() -> Dictionary:
	var challenge: ArcadeChallenge = %ArcadeChallenge
	return {
		"wins": challenge.wins,
		"points": challenge.points,
		"opponents": challenge.get_state().opponent_ids,
		"is_in_match": get_scene() != null,
	}


func restore_run() -> String:
	var state := (%ArcadeChallenge as ArcadeChallenge).get_state()
	state.merge({"wins": data.wins, "points": data.points, "opponent_ids": _ids()}, true)
	var is_known: bool = data.wins < _ids().size() or data.wins == 0
	if not is_known or not (%ArcadeChallenge as ArcadeChallenge).set_state(state):
		return tr("There is no such fight.")
	return ""


## The id of the boxer who was next, or nothing if that is not known.
func next_boxer() -> String:
	return str(_ids()[data.wins]) if int(data.wins) in range(_ids().size()) else ""


## Lists the boxers of the saved run that are not among these.
func skip_gone(boxers: Array[BoxerProfile]) -> void:
	var ids := boxers.map(func(boxer: BoxerProfile) -> String: return boxer.id)
	for id: Variant in _ids():
		if id and id not in ids:
			skip("boxer %s" % id)


func has_match_against(boxer: BoxerProfile) -> bool:
	var is_in_match: bool = data.get("match") or data.get("is_in_match")
	return is_in_match and next_boxer() in ["", boxer.id]


## Returns what is wrong, or nothing.
func restore_match(target: BoxingMatch) -> String:
	if is_from_before_scenes():
		return "" if target.set_state(data["match"]) else target.last_error
	return "" if load_scene(target, path) else last_error


func _ids() -> Array:
	if data.get("opponents") is Array:
		return data.opponents
	return [] if terms.is_daily() else Records.OLD_OPPONENTS.slice(0, OLD_FIGHTS)
