extends RefCounted
## Finds the games. Each is a folder of res://games with an [ArcadeGame] named game.tres, so
## deleting the folder is all that it takes to remove one.

const FOLDER := "res://games"
const FILE := "game.tres"

static var _captions: Dictionary[StringName, String] = {}


## In the order of their places. They are not kept, so that a game holds no other's pictures.
static func load_all() -> Array[ArcadeGame]:
	var games: Array[ArcadeGame] = []
	for entry: String in ResourceLoader.list_directory(FOLDER):
		var path := FOLDER.path_join(entry).path_join(FILE)
		if ResourceLoader.exists(path):
			games.append(load(path))
	games.sort_custom(_comes_before)
	return games


## The game whose path is the option "game". A screen that runs alone gets the first game.
static func load_named(options: Dictionary) -> ArcadeGame:
	return load(options.game) if options.has("game") else load_all().front()


static func has(id: String) -> bool:
	return load_all().any(func(game: ArcadeGame) -> bool: return game.id == id)


## What the games' rows in Settings call each action. The Input Map may have more actions, such as
## those of a game that was deleted.
static func action_captions() -> Dictionary[StringName, String]:
	if _captions.is_empty():
		for game: ArcadeGame in load_all():
			var controls := game.make_controls()
			if controls:
				_note_captions(controls)
				controls.free()
	return _captions


static func _comes_before(one: ArcadeGame, other: ArcadeGame) -> bool:
	return [one.place, one.id] < [other.place, other.id]


static func _note_captions(controls: Control) -> void:
	for row: Node in controls.find_children("*"):
		if &"action" in row:
			_captions[row.get(&"action")] = row.get(&"caption")
