@tool
extends "window_case.gd"
## Works the Scene dock and the Inspector through their own buttons and menus.


func scene_dock():
	return editor_part("SceneTreeDock")[0]


func select_node(node):
	EditorInterface.get_selection().clear()
	EditorInterface.get_selection().add_node(node)
	await frames(3)


func press_in_scene_dock(tooltip):
	var buttons = editor_part("Button", scene_dock())
	buttons.filter(func(each): return tooltip in each.tooltip_text)[0].pressed.emit()


## Opens Create Node, and types into its search.
func search_for(words, parent):
	await select_node(parent)
	press_in_scene_dock("Create a New Node")
	var dialog = editor_part("CreateDialog", scene_dock()).filter(func(each): return each.visible)[0]
	var boxes = editor_part("LineEdit", dialog)
	var search = boxes.filter(func(each): return each.clear_button_enabled)[0]
	search.text = words
	search.text_changed.emit(words)
	return dialog


func create_node(type, parent):
	(await search_for(type, parent)).get_ok_button().pressed.emit()
	await frames(2)
	return parent.get_child(-1)


func button(text, under):
	return editor_part("Button", under).filter(func(each): return each.text == text)[0]


## The Inspector's row for a property of the selected node, or of a Resource that is unfolded in it.
func row_of(object, property):
	for each in editor_part("EditorProperty", EditorInterface.get_inspector()):
		if each.get_edited_object() == object and each.get_edited_property() == property:
			return each
	return null


func set_number(object, property, value):
	editor_part("EditorSpinSlider", row_of(object, property))[0].value = value
	await frames(2)


## Clicks on the Resource or the array in a row.
func click_open(row):
	var opener = editor_part("Button", row).filter(func(each): return each.toggle_mode)[0]
	opener.button_pressed = true
	opener.pressed.emit()
	await frames(3)


## Clicks on an empty Resource, and chooses from its menu.
func pick_resource(row, text):
	var picker = editor_part("EditorResourcePicker", row)[0]
	button("<empty>", picker).pressed.emit()
	var menu = editor_part("PopupMenu", picker)[0]
	menu.hide()
	await pick(menu, text)


func pick(menu, text):
	var index = range(menu.item_count).map(menu.get_item_text).find(text)
	check(index >= 0, "the menu has no " + text)
	menu.id_pressed.emit(menu.get_item_id(index))
	menu.index_pressed.emit(index)
	await frames(3)


func quick_open(file):
	var dialog = editor_part("EditorQuickOpenDialog")[0]
	button("Addons", dialog).button_pressed = true
	var search = editor_part("LineEdit", dialog)[0]
	search.text = file
	search.text_changed.emit(file)
	await frames(2)
	dialog.get_ok_button().pressed.emit()
	await frames(3)
