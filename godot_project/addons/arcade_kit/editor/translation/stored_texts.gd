@tool
extends RefCounted
## The texts that one scene or Resource file holds in the kit's properties and in exported
## variables. What it uses from another file belongs to that file.

const KitTextProperties := preload("text_properties.gd")

## Each text with its context, plural and comment, as a parser gives them.
var entries: Array[PackedStringArray] = []

var _path: String
var _seen: Dictionary[Resource, bool] = {}


func _init(file: Resource) -> void:
	_path = file.resource_path
	if file is PackedScene:
		_add_scene(file as PackedScene)
	else:
		_add_resource(file)


func _add_scene(scene: PackedScene) -> void:
	var root := scene.instantiate()
	if root == null:
		return
	var state := scene.get_state()
	for index: int in state.get_node_count():
		var node := root.get_node_or_null(state.get_node_path(index))
		if node == null:
			continue
		var stored := PackedStringArray()
		for property: int in state.get_node_property_count(index):
			stored.append(state.get_node_property_name(index, property))
			_search(state.get_node_property_value(index, property))
		# Default values count in the scene that makes the node, or that attaches its script.
		var has_defaults := not state.get_node_type(index).is_empty() or "script" in stored
		var properties := KitTextProperties.of(node, _is_auto_translated(node))
		for property: String in properties:
			if has_defaults or property in stored:
				_add_texts(node.get(property), properties[property])
	root.free()


func _add_resource(resource: Resource) -> void:
	if resource in _seen or resource is Script:
		return
	_seen[resource] = true
	var properties := KitTextProperties.of(resource, true)
	for property: String in properties:
		_add_texts(resource.get(property), properties[property])
	for property: Dictionary in resource.get_property_list():
		var may_hold_one: bool = (
			property.type in [TYPE_NIL, TYPE_OBJECT, TYPE_ARRAY, TYPE_DICTIONARY]
		)
		if may_hold_one and property.usage & PROPERTY_USAGE_STORAGE:
			_search(resource.get(property.name))


## Looks for Resources that are built into this file.
func _search(value: Variant) -> void:
	if value is Resource and (value as Resource).resource_path.begins_with(_path + "::"):
		_add_resource(value)
	elif value is Dictionary:
		_search(value.keys() + value.values())
	elif value is Array:
		for item: Variant in value:
			_search(item)


func _add_texts(value: Variant, comment: String) -> void:
	if value is String and not (value as String).strip_edges().is_empty():
		entries.append(PackedStringArray([value, "", "", comment]))
	elif value is Dictionary:
		_add_texts(value.values(), comment)
	elif value is Array or value is PackedStringArray:
		for item: Variant in value:
			_add_texts(item, comment)


# Node.can_auto_translate works only inside the tree.
func _is_auto_translated(node: Node) -> bool:
	while node and node.auto_translate_mode == Node.AUTO_TRANSLATE_MODE_INHERIT:
		node = node.get_parent()
	return node == null or node.auto_translate_mode == Node.AUTO_TRANSLATE_MODE_ALWAYS
