extends RefCounted
## Edits of a game's content between a save and Continue, as an update would make them.


## Runs `edit` on the next game's root, before any of it is ready.
static func on_next(tree, scene_path, edit):
	var slot = []
	slot.append(
		func(node):
			if node.scene_file_path == scene_path:
				tree.node_added.disconnect(slot.pop_back())
				edit.call(node)
	)
	tree.node_added.connect(slot[0])


## Renames a node in a scene's file. Returns the scene, which must be kept, and what undoes it.
static func rename(scene_path, old, new):
	var scene = load(scene_path)
	var original = scene._bundled
	var edited = original.duplicate(true)
	edited.names[edited.names.find(old)] = new
	for index in edited.node_paths.size():
		var names = Array(String(edited.node_paths[index]).split("/"))
		edited.node_paths[index] = NodePath(
			"/".join(names.map(func(each): return new if each == old else each))
		)
	scene._bundled = edited
	return func(): scene._bundled = original


## Moves a scene as the FileSystem dock does. Returns what undoes it.
static func move(scene_path, new_path):
	var scene = load(scene_path)
	var id = ResourceLoader.get_resource_uid(scene_path)
	var put = func(path):
		scene.take_over_path(path)
		ResourceUID.set_id(id, path)
	put.call(new_path)
	return put.bind(scene_path)


## A copy of a list of Resources, with some removed, added, moved and renamed.
static func scramble(list, title = "display_name"):
	var edited = list.duplicate()
	for edit in randi_range(1, 4):
		var place = randi() % edited.size()
		var copy = edited[place].duplicate()
		copy.set(title, "Renamed %d" % randi())
		match randi() % 4:
			0:
				if edited.size() > 2:
					edited.remove_at(place)
			1:
				copy.id = "new_%d" % randi()
				edited.insert(randi() % (edited.size() + 1), copy)
			2:
				var moved = edited.pop_at(place)
				edited.insert(randi() % (edited.size() + 1), moved)
			3:
				edited[place] = copy
	return edited


static func ids(list):
	return Array(list).map(func(each): return String(each.id))


## Closes the arcade's note on what was skipped, and returns its text.
static func dismiss_note():
	if not Arcade.is_asking():
		return ""
	var text = Arcade.get_node("Dialog/%Message").text
	Arcade.get_node("Dialog").cancel()
	return text
