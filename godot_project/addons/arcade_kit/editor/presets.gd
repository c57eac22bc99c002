@tool
extends PopupMenu
## A menu that adds a ready-made fighter to the open scene, as nodes of that scene.

const KINDS: Array[String] = ["hero", "enemy", "hazard"]
## How far from the middle of the view each is put, and then from the last of its kind.
const OFFSETS_2D: Array[Vector2] = [Vector2(-120, 0), Vector2(120, 0), Vector2(0, 110)]
const OFFSETS_3D: Array[Vector3] = [Vector3.ZERO, Vector3(3, 0, -3), Vector3(-3, 0, -2)]
const STEP_2D := Vector2(56, 24)
const STEP_3D := Vector3(1.5, 0, 0.5)


func _init(dimensions: Array[String]) -> void:
	for dimension: String in dimensions:
		for kind: String in KINDS:
			add_item("%s %s" % [kind.capitalize(), dimension.to_upper()])
			set_item_metadata(-1, [kind, dimension])
	index_pressed.connect(func(index: int) -> void: add_preset.callv(get_item_metadata(index)))


func add_preset(kind: String, dimension: String) -> void:
	if EditorInterface.get_edited_scene_root() == null:
		var level: Node = ClassDB.instantiate("Node" + dimension.to_upper())
		level.name = &"Level"
		EditorInterface.add_root_node(level)
	var root := EditorInterface.get_edited_scene_root()
	var folder := (get_script() as Script).resource_path.get_base_dir().get_base_dir()
	var scene: PackedScene = load("%s/presets/%s_%s.tscn" % [folder, kind, dimension])
	var fighter := scene.instantiate(PackedScene.GEN_EDIT_STATE_MAIN)
	var parts := (
		[fighter]
		+ fighter.find_children("*").filter(func(part: Node) -> bool: return part.owner == fighter)
	)
	_copy_resources(parts, scene.resource_path)
	fighter.scene_file_path = ""
	fighter.set_display_folded(true)
	# So that a click in the viewport takes all of it.
	fighter.set_meta(&"_edit_group_", true)
	fighter.set(&"position", _free_spot(root, KINDS.find(kind), fighter is Node2D))
	var history := EditorInterface.get_editor_undo_redo()
	history.create_action("Add %s" % fighter.name, UndoRedo.MERGE_DISABLE, root)
	history.add_do_method(root, &"add_child", fighter, true)
	for part: Node in parts:
		history.add_do_method(part, &"set_owner", root)
	history.add_do_reference(fighter)
	history.add_undo_method(root, &"remove_child", fighter)
	history.commit_action()
	EditorInterface.get_selection().clear()
	EditorInterface.edit_node(fighter)


## What is built into the preset could not be edited from another scene.
func _copy_resources(parts: Array, file: String) -> void:
	var copies: Dictionary[Resource, Resource] = {}
	for part: Node in parts:
		for property: Dictionary in part.get_property_list():
			var is_stored: bool = (
				property.type == TYPE_OBJECT and property.usage & PROPERTY_USAGE_STORAGE
			)
			var resource := part.get(property.name) as Resource if is_stored else null
			if resource and resource.resource_path.begins_with(file + "::"):
				part.set(property.name, copies.get_or_add(resource, resource.duplicate_deep()))


func _free_spot(root: Node, kind: int, is_flat: bool) -> Variant:
	var spot: Variant = OFFSETS_3D[kind]
	if is_flat:
		var view := EditorInterface.get_editor_viewport_2d()
		var middle := view.global_canvas_transform.affine_inverse() * (Vector2(view.size) / 2.0)
		spot = (root.to_local(middle) if root is Node2D else middle).round() + OFFSETS_2D[kind]
	var taken := root.get_children().map(
		func(child: Node) -> Variant: return child.get(&"position")
	)
	while spot in taken:
		spot += STEP_2D if is_flat else STEP_3D
	return spot
