extends "res://arcade/saved_game.gd"
## The mode, or the fight of the day, that is under way. It has a file apart from the career's.


func _init() -> void:
	path = "user://ring_challenge.json"
	shape = {"wins": TYPE_INT, "points": TYPE_INT, "match": TYPE_DICTIONARY}
