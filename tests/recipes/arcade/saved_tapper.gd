extends "res://arcade/saved_game.gd"


func _init() -> void:
	path = "user://tapper.json"
