@tool
extends ArcadeCheck
## A monster outside its room cannot be reached, and keeps the doors shut.


func _check() -> void:
	for level: Level in find_nodes(Level):
		var ground := level.get_node_or_null(^"%Ground") as TileMapLayer
		if ground == null or ground.tile_set == null:
			report(level, "A room needs a TileMapLayer with a Tile Set and the unique name Ground.")
			continue
		for node: Node in level.find_children("*", "CharacterBody2D"):
			if node is Monster and not _is_inside(node, level.bounds(), level):
				report(node, "This monster is outside its room. Move it over the Ground.")


## Only the sides and the floor count, since rooms have no ceiling.
func _is_inside(monster: Node2D, bounds: Rect2, level: Level) -> bool:
	var feet := level.to_local(monster.global_position)
	return feet.x > bounds.position.x and feet.x < bounds.end.x and feet.y < bounds.end.y
