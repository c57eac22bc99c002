extends Node2D

const PATH := "user://farm.json"

@export var kinds: Dictionary[String, PackedScene] = {}

var gold := 0

@onready var save: ArcadeSave = $ArcadeSave


func spawn(kind: String, place: Vector2) -> Node2D:
	var thing: Node2D = kinds[kind].instantiate()
	thing.set_meta("kind", kind)
	thing.position = place
	$Spawned.add_child(thing)
	return thing


func save_game() -> bool:
	var spawned := []
	for thing: Node in $Spawned.get_children():
		if thing.has_meta("kind") and not thing.is_queued_for_deletion():
			spawned.append([thing.get_meta("kind"), thing.position, save.capture(thing)])
	save.data = {"gold": gold, "fixed": save.capture($Fixed), "spawned": spawned}
	return save.save_to(PATH)


func load_game() -> bool:
	if not save.load_from(PATH) or not save.restore($Fixed, save.data["fixed"]):
		return false
	gold = save.data["gold"]
	for thing: Node in $Spawned.get_children():
		$Spawned.remove_child(thing)
		thing.queue_free()
	for entry: Array in save.data["spawned"]:
		if not save.restore(spawn(entry[0], entry[1]), entry[2]):
			return false
	return true
