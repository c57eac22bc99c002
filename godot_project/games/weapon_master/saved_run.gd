extends "res://arcade/saved_game.gd"
## The run and its room. Only that one room is listed as spawnable, so that no other is in memory.

const OldRun := preload("old_run.gd")
const Pouch := preload("pouch.gd")
const Rooms := preload("rooms.gd")
const POUCH_SHAPE := {"number": TYPE_INT, "coins": TYPE_INT, "unlocks": TYPE_DICTIONARY}

@export var route: CombatRun
@export var rooms: Rooms
@export var hero: Hero
@export var pouch: Pouch


func _init() -> void:
	path = "user://weapon_master.json"
	migrations = [_add_checkpoints_and_drops]
	shape = {"region": TYPE_STRING}


func _ready() -> void:
	if rooms:
		rooms.loaded.connect(func() -> void: _allow(route.room))


## One from before the purse has no pouch.
func has_run() -> bool:
	if not data.has("pouch"):
		return super()
	if not fits(data.pouch, POUCH_SHAPE):
		return false
	var copies: Array = (data.pouch.unlocks as Dictionary).values()
	return super() and data.pouch.coins >= 0 and copies.all(is_a.bind(TYPE_INT))


func can_describe_run() -> bool:
	return is_instance_valid(rooms.level) and route.phase == "playing"


func describe_run() -> Dictionary:
	return {
		"region": rooms.region_title(),
		"room": ResourceUID.path_to_uid(route.room),
		"pouch": pouch.describe(),
	}


func restore_run() -> String:
	_allow(rooms.find_listed(str(data.get("room"))))
	var fault := super()
	if fault or is_from_before_scenes():
		return fault
	return rooms.take_over_loaded()


func restore_old_run() -> String:
	name_old_content("Run", {"region_ids": OldRun.REGIONS})
	if not fits(data, OldRun.SHAPE):
		return tr("%s is damaged.") % path
	var fault := super()
	if fault.is_empty():
		fault = rooms.load_next()
	if fault.is_empty():
		OldRun.restore_room(self, rooms, hero)
	return fault


func _allow(room: String) -> void:
	spawnable = rooms.drop_scenes.values() + ([load(room)] if room else [])


func _add_checkpoints_and_drops(run: Dictionary) -> Dictionary:
	return run.merged({"checkpoints": [], "drops": []})
