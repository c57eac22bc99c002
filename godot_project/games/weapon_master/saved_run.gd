extends "res://arcade/saved_game.gd"

const Rooms := preload("rooms.gd")

@export var route: CombatRun
@export var rooms: Rooms
@export var hero: Hero


func _init() -> void:
	path = "user://weapon_master.json"
	migrations = [_add_checkpoints_and_drops]
	shape = {
		"region": TYPE_STRING,
		"remaining": TYPE_DICTIONARY,
		"footing": TYPE_VECTOR2,
		"checkpoints": TYPE_ARRAY,
		"drops": TYPE_ARRAY,
	}


func can_describe_run() -> bool:
	return is_instance_valid(rooms.level) and route.phase == "playing"


func describe_run() -> Dictionary:
	return {
		"region": rooms.region_title(),
		"remaining": rooms.level.describe(),
		"footing": hero.footing,
		"checkpoints": rooms.level.describe_checkpoints(),
		"drops": rooms.drops.describe(),
	}


func _add_checkpoints_and_drops(run: Dictionary) -> Dictionary:
	return run.merged({"checkpoints": [], "drops": []})
