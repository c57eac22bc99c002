@tool
extends RefCounted
## Where a node or a Resource is stored.

const _SELF := preload("place.gd")
## An editor that is still changing its scene ignores the next request.
const _MOST_FRAMES := 30

var file := ""
## From the root of the scene. Empty in any other file.
var node := ""
## The properties, indices and keys that lead on from there.
var steps := []
## From 1, in a script.
var line := 0


func _init(in_file := "", at_node := "", by_steps := []) -> void:
	file = in_file
	node = at_node
	steps = by_steps


func _to_string() -> String:
	var parts := [file, node, str(line) if line else ""] + steps.map(str)
	return ":".join(parts.filter(func(part: String) -> bool: return not part.is_empty()))


## Brings a scene to the front. Returns its root, or null if it does not open.
static func open_scene(path: String) -> Node:
	for attempt: int in _MOST_FRAMES:
		var root := EditorInterface.get_edited_scene_root()
		if root and root.scene_file_path == path:
			return root
		EditorInterface.open_scene_from_path(path)
		await (Engine.get_main_loop() as SceneTree).process_frame
	return null


func then(more: Array) -> _SELF:
	return _SELF.new(file, node, steps + more)


## Null if it is no longer there. [param root] is the scene's root, or the file's Resource.
func find_in(root: Object) -> Object:
	var found: Variant = (root as Node).get_node_or_null(node) if node else root
	for step: Variant in steps:
		found = take_step(found, step)
	return found as Object


static func take_step(holder: Variant, step: Variant) -> Variant:
	if holder is Array:
		return holder[step] if step < holder.size() else null
	return null if holder == null else holder.get(step)


## Opens it in the editor, and selects it.
func reveal() -> void:
	if not ResourceLoader.exists(file):
		return
	if node:
		await _reveal_node()
	elif line:
		EditorInterface.edit_script(load(file), line)
		EditorInterface.set_main_screen_editor("Script")
	elif file.get_extension() in ["tscn", "scn"]:
		# With a missing file, Godot offers to mend it.
		EditorInterface.open_scene_from_path(file)
	else:
		EditorInterface.select_file(file)
		var resource := find_in(load(file)) as Resource
		if resource:
			EditorInterface.edit_resource(resource)


func _reveal_node() -> void:
	var root := await open_scene(file)
	var found := root.get_node_or_null(node) if root else null
	if found == null:
		return
	# The Scene dock cannot select what it does not show.
	var shown := found
	while shown != root and shown.owner != root and not root.is_editable_instance(shown.owner):
		shown = shown.get_parent()
	EditorInterface.get_selection().clear()
	EditorInterface.edit_node(shown)
	if steps and find_in(root):
		var resource := find_in(root)
		# The new selection reaches the Inspector first, which after a click is in the next frame.
		for frame: int in 2:
			await (Engine.get_main_loop() as SceneTree).process_frame
		EditorInterface.inspect_object(resource)
