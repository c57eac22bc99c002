@tool
extends ArcadeCheck
## A mode needs an ID of its own, and each of its changes must fit its game's scene.

const NUMBERS: Array[int] = [TYPE_INT, TYPE_FLOAT]
const TEXTS: Array[int] = [TYPE_STRING, TYPE_STRING_NAME]


func _check() -> void:
	for game: ArcadeGame in find_resources(ArcadeGame):
		var taken: Array[String] = ["", ArcadeTerms.DAILY]
		for mode: ArcadeMode in game.modes.filter(is_instance_valid):
			if mode.id in taken:
				report(mode, "This mode has no ID of its own, so it is left out.")
			taken.append(mode.id)
			_check_changes(mode, find_scene(game.game_scene))
		if game.help:
			_check_changes(game.help, find_scene(game.game_scene))


func _check_changes(mode: ArcadeMode, root: Node) -> void:
	# A scene that is missing is a problem of its own.
	if root == null:
		return
	for target: String in mode.changes:
		var fault := _fault(root, target, mode.changes[target])
		if fault:
			report(mode, 'It changes "%s", but %s.' % [target, fault])


func _fault(root: Node, target: String, value: Variant) -> String:
	var path := target.get_slice(":", 0)
	var property := target.get_slice(":", 1)
	var node := root.get_node_or_null(path)
	if node == null:
		return "%s has no node %s" % [root.scene_file_path.get_file(), path]
	var declared := node.get_property_list()
	if node.get_script():
		declared += (node.get_script() as Script).get_script_property_list()
	for each: Dictionary in declared:
		if each.name == property:
			var wanted := "that takes a value of the type %s" % type_string(each.type)
			return "" if _fits(typeof(value), each.type) else wanted
	return "%s has no property %s" % [node.name, property]


func _fits(given: int, wanted: int) -> bool:
	var are_alike := func(types: Array) -> bool: return given in types and wanted in types
	return wanted in [given, TYPE_NIL] or [NUMBERS, TEXTS, [TYPE_NIL, TYPE_OBJECT]].any(are_alike)
