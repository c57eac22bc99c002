extends "res://arcade/saved_game.gd"


func _init() -> void:
	path = "user://weapon_master.json"
	shape = {"region": TYPE_STRING, "remaining": TYPE_DICTIONARY, "footing": TYPE_VECTOR2}
