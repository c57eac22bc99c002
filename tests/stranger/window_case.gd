@tool
extends TestChecks
## What the tests in a stranger's editor share.

const GAME := "res://game/"
const PRESETS := "res://addons/arcade_kit/presets/"


func editor_part(type, under = EditorInterface.get_base_control()):
	return under.find_children("*", type, true, false)


func open_scene(path, inherited = false):
	EditorInterface.open_scene_from_path(path, inherited)
	await frames(3)
	return EditorInterface.get_edited_scene_root()


func undo(object):
	var manager = EditorInterface.get_editor_undo_redo()
	manager.get_history_undo_redo(manager.get_object_history_id(object)).undo()
	await frames(2)


func part(title):
	return EditorInterface.get_base_control().find_child(title, true, false)


## Ctrl+Z, or with Shift, redo.
func press_undo(redoes = false):
	choose("Redo" if redoes else "Undo")
	await frames(2)


## Picks the first item with this text in any of the editor's menus.
func choose(text):
	for menu in editor_part("PopupMenu", editor_part("MenuBar")[0]):
		for index in menu.item_count:
			if menu.get_item_text(index) == text:
				menu.id_pressed.emit(menu.get_item_id(index))
				menu.index_pressed.emit(index)
				return
	check(false, "no menu has " + text)


## A node with its children. Each is a name, a class or a scene, properties, and children.
func build(title, type, properties = {}, children = [], root = null, parent = null):
	var is_scene = type.begins_with("res://")
	var node = (
		load(type).instantiate(PackedScene.GEN_EDIT_STATE_INSTANCE)
		if is_scene
		else ClassDB.instantiate(type)
	)
	node.name = title
	if parent:
		parent.add_child(node)
		node.owner = root
	for child in children:
		var rest = [{}, []].slice(child.size() - 2)
		build.callv(child + rest + [root if root else node, node])
	for property in properties:
		var value = properties[property]
		node.set(property, node.get_node(value) if value is NodePath else value)
	return node


## Saves a node as a scene, a Resource or a text in the game's folder, and returns the path.
func store(file, content):
	DirAccess.make_dir_recursive_absolute(GAME)
	var path = GAME + file
	if content is String:
		write(path, content)
	elif content is Node:
		var scene = PackedScene.new()
		scene.pack(content)
		content.free()
		ResourceSaver.save(scene, path)
	else:
		ResourceSaver.save(content, path)
		content.take_over_path(path)
	return path


func inherit(file, base, changes = ""):
	var text = '[gd_scene format=3]\n[ext_resource type="PackedScene" path="%s" id="1"]\n' % base
	var title = file.get_basename().capitalize()
	return store(file, text + '[node name="%s" instance=ExtResource("1")]\n%s' % [title, changes])


func clear_game():
	while EditorInterface.get_edited_scene_root():
		EditorInterface.close_scene()
		await frames(2)
	EditorInterface.inspect_object(null)
	for file in DirAccess.get_files_at(GAME) if DirAccess.dir_exists_absolute(GAME) else []:
		DirAccess.remove_absolute(GAME + file)
		if file.get_extension() in ["tscn", "tres"]:
			EditorInterface.get_resource_filesystem().update_file(GAME + file)
	await frames(2)


func rows_of(tree):
	var rows = tree.get_root().get_children().filter(func(row): return row.visible)
	return rows.map(func(row): return range(tree.columns).map(row.get_text))


## By the clock, since a running game keeps its own time.
func wait_for(condition, what):
	var deadline = Time.get_ticks_msec() + 60_000
	while not condition.call() and Time.get_ticks_msec() < deadline:
		await frames()
	check(condition.call(), what + " ran out of time")


func open_combat_tab():
	var tab = part("Combat")
	editor_part("EditorDebuggerNode")[0].make_visible()
	tab.show()
	await until(tab.is_visible_in_tree)
	return tab


## Whether $ARCADE_SHOTS names a folder for the manual's pictures.
func takes_shots():
	return not OS.get_environment("ARCADE_SHOTS").is_empty()


## Saves these areas of the window side by side. They must have the same height.
func shot(title, areas):
	await frames(10)
	var screen = get_viewport().get_texture().get_image()
	# An open menu is a window of its own.
	for menu in editor_part("PopupMenu").filter(func(each): return each.visible):
		var face = menu.get_texture().get_image()
		face.convert(screen.get_format())
		screen.blit_rect(face, face.get_used_rect(), menu.position - get_window().position)
	var width = areas.reduce(func(sum, area): return sum + int(area.size.x), 0)
	var picture = Image.create_empty(width, areas[0].size.y, false, screen.get_format())
	var left = 0
	for area in areas:
		picture.blit_rect(screen, area, Vector2i(left, 0))
		left += int(area.size.x)
	picture.save_png(OS.get_environment("ARCADE_SHOTS").path_join(title + ".png"))


## The bottom panel, with its content at this height.
func shot_of_bottom_panel(title, content, height):
	if not takes_shots():
		return
	var usual = content.custom_minimum_size
	content.custom_minimum_size.y = height
	await frames(5)
	await shot(title, [editor_part("EditorBottomPanel")[0].get_global_rect()])
	content.custom_minimum_size = usual
