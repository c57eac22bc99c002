@tool
extends TestCase
## What the tests inside the editor share.

const WIDGET_FOLDERS := ["res://addons/arcade_kit/hud", "res://addons/arcade_kit/touch"]


func editor_part(type):
	return EditorInterface.get_base_control().find_children("*", type, true, false)


func edit(path):
	EditorInterface.open_scene_from_path(path)
	await frames(3)
	return EditorInterface.get_edited_scene_root()


## The addon's script classes, as entries of the project's class list.
func widget_classes():
	return ProjectSettings.get_global_class_list().filter(
		func(entry): return entry.path.get_base_dir() in WIDGET_FOLDERS
	)


## Of any node, also the engine's own.
func warnings_in_dock():
	var trees = editor_part("SceneTreeDock")[0].find_children("*", "Tree", true, false)
	var item = trees.filter(func(tree): return tree.is_visible_in_tree())[0].get_root()
	check(item.get_text(0) == EditorInterface.get_edited_scene_root().name, "the dock is stale")
	var found = []
	while item:
		for index in item.get_button_count(0):
			var tooltip = item.get_button_tooltip_text(0, index)
			# Other buttons name a file, which may have that word too.
			if "warning" in tooltip.get_slice("res://", 0):
				found.append(item.get_text(0) + ": " + tooltip)
		item = item.get_next_in_tree()
	return found


## The tooltips beside a node in the Scene dock, which refreshes them twice a second.
func warning_of(node):
	await dock_refreshed()
	return tooltips_of(node)


func dock_refreshed():
	await get_tree().create_timer(0.7).timeout


func tooltips_of(node):
	var dock = editor_part("SceneTreeDock")[0]
	var trees = dock.find_children("*", "Tree", true, false)
	var item = trees.filter(func(tree): return tree.is_visible_in_tree())[0].get_root()
	while item.get_metadata(0) != node.get_path():
		item = item.get_next_in_tree()
	var words = ""
	for index in item.get_button_count(0):
		words += item.get_button_tooltip_text(0, index)
	return words.replace("\n", " ").replace("    ", "")
