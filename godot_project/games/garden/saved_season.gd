extends "res://arcade/saved_game.gd"
## The season as it stands, down to where each animal is heading.
##
## A thing is saved as its scene, the states of its kit nodes, and the values that its
## [code]get_memory[/code] names.

const THING_SHAPE := {
	"kind": TYPE_STRING, "placed": TYPE_INT, "values": TYPE_DICTIONARY, "states": TYPE_DICTIONARY
}

@export var season: PlantSeason
@export var gardener: Gardener
@export var planter: Planter
## The parents of what comes and goes. Plants are first, since animals look for theirs.
@export var fields: Array[Node2D] = []

var map_name := ""
var map_title := ""
## By path. A file can name only these, so that it cannot make the game load anything else.
var _kinds: Dictionary[String, PackedScene] = {}
## What was placed in the editor, and may have values of its own.
var _placed: Array = []


func _init() -> void:
	path = "user://garden.json"
	shape = {
		"map": TYPE_STRING,
		"title": TYPE_STRING,
		"day": TYPE_INT,
		"is_won": TYPE_BOOL,
		"gardener": TYPE_DICTIONARY,
		"seed": TYPE_INT,
		"fields": TYPE_DICTIONARY,
	}


func _ready() -> void:
	Slots.drop_empty(self, [&"fields"])


## Call it before anything has happened.
func take_stock(scenes: Array[PackedScene]) -> void:
	for scene: PackedScene in scenes:
		_kinds[scene.resource_path] = scene
	for field: Node2D in fields:
		_placed.append_array(_things_in(field))
	for thing: Node in _placed:
		_kinds[thing.scene_file_path] = load(thing.scene_file_path)


func can_describe_run() -> bool:
	return season.phase not in ["ready", "lost"]


func describe_run() -> Dictionary:
	var things := {}
	for field: Node2D in fields:
		things[String(field.name)] = _things_in(field).map(_describe)
	return {
		"map": map_name,
		"title": map_title,
		"day": season.day,
		"is_won": season.phase == "won",
		"gardener": _describe(gardener),
		"seed": planter.selected,
		"fields": things,
	}


func restore_run() -> String:
	var fault := super()
	if fault:
		return fault
	planter.select(data.seed)
	fault = _put_back(gardener, data.gardener)
	for field: Node2D in fields:
		if fault.is_empty():
			fault = _refill(field, data.fields.get(String(field.name), []))
	return fault


func _things_in(field: Node2D) -> Array[Node]:
	var is_thing := func(node: Node) -> bool:
		return node.has_method(&"get_memory") and not node.is_queued_for_deletion()
	return field.get_children().filter(is_thing)


func _describe(thing: Node) -> Dictionary:
	var values := {}
	for key: String in thing.call(&"get_memory"):
		values[key] = thing.get(key)
	return {
		"kind": thing.scene_file_path,
		"placed": _placed.find(thing),
		"values": values,
		"states": capture(thing),
	}


func _refill(field: Node2D, entries: Variant) -> String:
	if entries is not Array:
		return tr("%s is damaged.") % field.name
	var unclaimed := _things_in(field)
	for entry: Variant in entries:
		if not fits(entry, THING_SHAPE) or not _kinds.has(entry.kind):
			return tr("%s holds something that this version does not know.") % field.name
		var place: int = entry.placed
		var thing: Node = _placed[place] if place in range(_placed.size()) else null
		if thing in unclaimed and thing.scene_file_path == entry.kind:
			unclaimed.erase(thing)
		else:
			thing = _kinds[entry.kind].instantiate()
			field.add_child(thing)
		var fault := _put_back(thing, entry)
		if fault:
			return fault
	for thing: Node in unclaimed:
		thing.free()
	return ""


func _put_back(thing: Node2D, entry: Dictionary) -> String:
	var types := {}
	for key: String in thing.call(&"get_memory"):
		types[key] = typeof(thing.get(key))
	if not fits(entry, THING_SHAPE) or not fits(entry.values, types):
		return tr("%s is damaged.") % thing.name
	for key: String in types:
		thing.set(key, entry.values[key])
	thing.reset_physics_interpolation()
	return "" if restore(thing, entry.states) else last_error
