extends RefCounted
## Opens the things of a season that 0.2.0 saved. It lists each with the path of its scene, some of
## its variables and the states of its nodes.

const SavedGame := preload("res://arcade/saved_game.gd")
const SHAPE := {"gardener": TYPE_DICTIONARY, "seed": TYPE_INT, "fields": TYPE_DICTIONARY}
const THING_SHAPE := {"kind": TYPE_STRING, "values": TYPE_DICTIONARY, "states": TYPE_DICTIONARY}
const GARDENER_VALUES := ["position", "_facing", "_working", "_lying"]
const ANIMAL_VALUES := [
	"position", "state", "home", "aim", "courage", "stay_seconds", "_heading", "_timer", "_deafness"
]
const GOALS := {"easy": 1200, "normal": 2400, "hard": 2600}
const STAMPEDE_GOAL := 700
const GOAL_FACTORS := {"terraces": 0.65, "crater": 0.8}

var _saved: SavedGame
var _skipped: PackedStringArray


func _init(saved: SavedGame) -> void:
	_saved = saved
	_skipped = saved.skipped


## Its file does not say.
static func goal_of(run: Dictionary) -> int:
	var is_stampede: bool = is_same(run.get("mode"), "stampede")
	var goal: int = STAMPEDE_GOAL if is_stampede else GOALS.get(run.difficulty, GOALS.normal)
	return roundi(goal * GOAL_FACTORS.get(run.map, 1.0))


## Returns what is wrong, or nothing.
func restore(gardener: Gardener, fields: Array[Node2D]) -> String:
	var fault := _put_back(gardener, _saved.data.gardener)
	for field: Node2D in fields:
		if fault.is_empty():
			fault = _refill(field, _saved.data.fields.get(String(field.name), []))
	# Each restore has replaced the list.
	for line: String in _skipped:
		if line not in _saved.skipped:
			_saved.skip(line)
	return fault


func _refill(field: Node2D, entries: Variant) -> String:
	if entries is not Array:
		return tr("%s is damaged.") % field.name
	var unclaimed := field.get_children().filter(
		func(node: Node) -> bool: return node.scene_file_path != ""
	)
	for entry: Variant in entries:
		if not SavedGame.fits(entry, THING_SHAPE):
			return tr("%s is damaged.") % field.name
		var thing := _find_or_spawn(field, entry, unclaimed)
		var fault := _put_back(thing, entry) if thing else ""
		if fault:
			return fault
	for thing: Node in unclaimed:
		thing.free()
	return ""


## A scene that was moved is known by the name of its file.
func _find_or_spawn(field: Node2D, entry: Dictionary, unclaimed: Array[Node]) -> Node2D:
	var file := (entry.kind as String).get_file()
	for placed: Node2D in unclaimed:
		if (
			placed.scene_file_path.get_file() == file
			and is_same(placed.position, entry.values.get("position"))
		):
			unclaimed.erase(placed)
			return placed
	for scene: PackedScene in _saved.spawnable:
		if scene.resource_path.get_file() == file:
			var thing := scene.instantiate()
			field.add_child(thing)
			return thing
	_skipped.append(entry.kind)
	return null


func _put_back(thing: Node2D, entry: Dictionary) -> String:
	var keys := (
		ANIMAL_VALUES
		if thing is GardenAnimal
		else GARDENER_VALUES if thing is Gardener else ["position"]
	)
	var types := {}
	for key: String in keys:
		types[key] = typeof(thing.get(key))
	if not SavedGame.fits(entry, THING_SHAPE) or not SavedGame.fits(entry.values, types):
		return tr("%s is damaged.") % thing.name
	for key: String in keys:
		# These two counted down, where others now count up.
		if key == "courage":
			thing.set(&"_frights", thing.get(key) - entry.values[key])
		elif key == "stay_seconds":
			thing.set(&"_stayed", thing.get(key) - entry.values[key])
		else:
			thing.set(key, entry.values[key])
	thing.reset_physics_interpolation()
	if not _saved.restore(thing, entry.states):
		return _saved.last_error
	_skipped.append_array(_saved.skipped)
	return ""
