extends RefCounted
## Finds the named children of a widget, and lends them to one that was made without its scene.

## Begins the name of a lent part, so that the user's own part can still have the usual name.
const LENT := "Plain"


## The widget's own part of this name and type, or null.
static func find(widget: Node, part_name: String, type: Variant) -> Control:
	for path: String in ["%" + part_name, part_name]:
		var part := widget.get_node_or_null(path)
		# A unique name may also belong to an unrelated node of the scene around the widget.
		if is_instance_of(part, type) and widget.is_ancestor_of(part):
			return part
	return null


## The widget's own part, or else the one from its shipped scene.
static func obtain(widget: Node, part_name: String, type: Variant, scene_path: String) -> Control:
	var part := find(widget, part_name, type)
	if part == null:
		part = find(widget, LENT + part_name, type)
	if part == null:
		part = _take_from_scene(part_name, scene_path)
		part.name = LENT + part_name
		# An internal child is neither saved nor duplicated.
		widget.add_child(part, false, Node.INTERNAL_MODE_BACK)
	return part


static func _take_from_scene(part_name: String, scene_path: String) -> Control:
	var model := (load(scene_path) as PackedScene).instantiate()
	var part: Control = model.get_node(part_name)
	part.owner = null
	model.remove_child(part)
	model.free()
	return part
