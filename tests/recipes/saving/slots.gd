extends Node

const FOLDER := "user://saves/"
const LEVELS := {"mill": "res://mill.tscn", "cave": "res://cave.tscn"}


func autosave(place: String) -> bool:
	var level := get_tree().current_scene
	var save: ArcadeSave = level.get_node("ArcadeSave")
	save.summary = {"place": place}
	return await save.save_scene_async(level, FOLDER + "auto.json")


## Takes one of `list_saves(FOLDER)`.
func continue_game(slot: Dictionary) -> bool:
	get_tree().change_scene_to_file(LEVELS[slot.summary.place])
	await get_tree().scene_changed
	var level := get_tree().current_scene
	return level.get_node("ArcadeSave").load_scene(level, slot.path)
