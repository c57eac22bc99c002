extends RefCounted
## Opens the room of a run that 0.2.0 saved, which lists what is left in it by path.

const Rooms := preload("rooms.gd")
const SavedGame := preload("res://arcade/saved_game.gd")
const REGIONS := ["mosswood", "the_glimmer_caves", "the_warden_s_keep"]
const SHAPE := {
	"remaining": TYPE_DICTIONARY,
	"footing": TYPE_VECTOR2,
	"checkpoints": TYPE_ARRAY,
	"drops": TYPE_ARRAY,
}
const DROP_SHAPE := {"kind": TYPE_STRING, "place": TYPE_VECTOR2}
## The group of what it lists: monsters, treasure and cracked walls.
const LASTING := &"lasting"
## Monsters had twice their health then, and weapons twice their damage.
const HEALTH_FACTOR := 0.5


static func restore_room(saved: SavedGame, rooms: Rooms, hero: Hero) -> void:
	var level := rooms.level
	var is_another_room := Array(saved.skipped).any(
		func(line: String) -> bool: return line.begins_with("Run: room")
	)
	hero.footing = level.start() if is_another_room else saved.data.footing
	if is_another_room:
		return
	_keep_remaining(saved, level)
	for path: Variant in saved.data.checkpoints:
		var waypoint := level.get_node_or_null(str(path)) as Waypoint
		if waypoint:
			waypoint.light()
	for drop: Variant in saved.data.drops:
		if SavedGame.fits(drop, DROP_SHAPE):
			rooms.drop(drop.kind, drop.place, false)


## If one that it lists has another path today, it may be any of the others, so all of those stay.
static func _keep_remaining(saved: SavedGame, level: Level) -> void:
	var unclaimed: Dictionary = saved.data.remaining.duplicate()
	var unlisted: Array[Node] = []
	for node: Node in level.find_children("*", "Node2D"):
		var path := String(level.get_path_to(node))
		var health: Variant = unclaimed.get(path)
		if not unclaimed.erase(path) and node.is_in_group(LASTING):
			unlisted.push_front(node)
		elif node is Monster and SavedGame.is_a(health, TYPE_FLOAT) and health >= 1:
			(node as Monster).stats.health = maxi(floori(health * HEALTH_FACTOR), 1)
	for path: Variant in unclaimed:
		saved.skip(str(path))
	if unclaimed.is_empty():
		for node: Node in unlisted:
			node.free()
