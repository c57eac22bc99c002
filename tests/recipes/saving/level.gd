extends Node2D


func save_game() -> bool:
	return $ArcadeSave.save_scene(self, "user://game.json")


func load_game() -> bool:
	return $ArcadeSave.load_scene(self, "user://game.json")
