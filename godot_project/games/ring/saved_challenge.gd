extends "res://arcade/saved_game.gd"
## The mode, or the fight of the day, that is under way. It has a file apart from the career's.


func _init() -> void:
	path = "user://ring_challenge.json"
	shape = {"wins": TYPE_INT, "points": TYPE_INT, "match": TYPE_DICTIONARY}


func describe_run() -> Dictionary:
	var challenge: ArcadeChallenge = %ArcadeChallenge
	var state: Dictionary = owner.call(&"get_match_state")
	return {"wins": challenge.wins, "points": challenge.points, "match": state}


func restore_run() -> String:
	var challenge: ArcadeChallenge = %ArcadeChallenge
	if data.wins < 0 or data.wins >= challenge.fights:
		return tr("There is no such fight.")
	challenge.wins = data.wins
	challenge.points = data.points
	return ""
