@tool
extends RefCounted
## A copy of each of the project's scenes, and its Resources. An open scene counts as it is now.
##
## The copies are not in the tree, and go with the survey.

const KitFiles := preload("files.gd")
const KitPlace := preload("place.gd")

var files: KitFiles
## By file.
var scenes: Dictionary[String, Node] = {}
## Those with a script or of the library, as are [member resources].
var nodes: Array[Node] = []
var resources: Array[Resource] = []
var unreadable: Array[String] = []

# A link is searched for only under a node that has a parent.
var _holder := Node.new()
var _kit_classes := _list_kit_classes()
var _places: Dictionary[Object, KitPlace] = {}
var _holders: Dictionary[Resource, Object] = {}
var _unstored: Dictionary[Resource, bool] = {}
## By class and script.
var _properties: Dictionary[Array, Array] = {}
## Kept, so that the next survey finds them in memory.
var _loaded: Array[PackedScene] = []
var _bases: Dictionary[String, String] = {}


## [param is_wanted] takes a PackedScene. Without it, all are.
func _init(folder := "res://", is_wanted := Callable()) -> void:
	files = KitFiles.new(folder)
	for path: String in files.resources:
		_add_resource_file(path)
	for path: String in files.scenes:
		var scene := _as_it_is(path)
		_loaded.append(scene)
		if scene == null or not scene.can_instantiate():
			unreadable.append(path)
		elif is_wanted.is_null() or is_wanted.call(scene):
			_add_scene(scene, path)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_holder.free()


static func is_in_addon(path: String) -> bool:
	return path.begins_with(_addon_folder() + "/")


## Null for what it has not met.
func place_of(object: Object) -> KitPlace:
	return _places.get(object)


## The node or the Resource in which a built-in Resource was found.
func holder_of(resource: Resource) -> Object:
	return _holders.get(resource)


## False for a Resource that a script makes.
func is_stored(resource: Resource) -> bool:
	return resource not in _unstored


## Those of its script and of the library, as [method Object.get_property_list] gives them.
func properties_of(object: Object) -> Array:
	var kind := [object.get_class(), object.get_script()]
	if kind not in _properties:
		_properties[kind] = _list_properties(kind[0], kind[1])
	return _properties[kind]


## The same node in the scenes that it is inherited or instanced from.
func origins_of(node: Node) -> Array[Node]:
	var origins: Array[Node] = []
	var ancestor := node
	while ancestor != _holder:
		var file := ancestor.scene_file_path
		while file in scenes:
			var origin := scenes[file].get_node_or_null(ancestor.get_path_to(node))
			if origin and origin != node:
				origins.append(origin)
			file = _bases.get(file, "")
		ancestor = ancestor.get_parent()
	return origins


## Whether it, or what holds it, is in this group or has this metadata.
func is_marked(object: Object, mark: StringName) -> bool:
	if object is Node:
		return (
			object.is_in_group(mark) or (object != _holder and is_marked(object.get_parent(), mark))
		)
	return object != null and (object.has_meta(mark) or is_marked(holder_of(object), mark))


## The stats that a box, an ability or a loadout belongs to, or null.
static func creature_of(node: Node) -> CombatStats:
	for link: StringName in [&"attacker", &"wielder", &"stats"]:
		var linked := node.get(link) as Node
		if linked is CombatStats:
			return linked
		if linked:
			var found := CombatStats._find_for(linked)
			return found if found and linked.is_ancestor_of(found) else null
	return CombatStats._find_for(node)


## The one that pays its cost, or null. A shield does so only if it is linked.
static func pool_of(ability: CombatAbility) -> CombatPool:
	if ability.pool:
		return ability.pool
	var found := CombatPool._find_for(ability)
	var user := creature_of(ability)
	return null if user and user.shield == found else found


func _add_resource_file(path: String) -> void:
	var type := EditorInterface.get_resource_filesystem().get_file_type(path)
	# The editor knows no type for a file that it has yet to scan.
	if type in ["", "Resource"] or type in _kit_classes:
		var resource := load(path)
		if resource:
			_add_value(resource, KitPlace.new(path), null, true)
		else:
			unreadable.append(path)


func _add_scene(scene: PackedScene, path: String) -> void:
	var root := scene.instantiate()
	if root == null:
		unreadable.append(path)
		return
	var base := scene.get_state().get_base_scene_state()
	if base:
		_bases[path] = base.get_path()
	root.scene_file_path = path
	# A parent for each, so that roots keep their names and find nothing beside them.
	var shelf := Node.new()
	_holder.add_child(shelf)
	shelf.add_child(root)
	scenes[path] = root
	for node: Node in [root] + root.find_children("*"):
		_places[node] = KitPlace.new(path, root.get_path_to(node))
		if _is_of_interest(node):
			nodes.append(node)
			_add_properties(node, true)


func _as_it_is(path: String) -> PackedScene:
	for root: Node in EditorInterface.get_open_scene_roots():
		if root and root.scene_file_path == path:
			var scene := PackedScene.new()
			scene.pack(root)
			return scene
	return load(path) as PackedScene


func _is_of_interest(object: Object) -> bool:
	return object.get_script() != null or object.get_class() in _kit_classes


func _add_properties(object: Object, is_saved: bool) -> void:
	for property: Dictionary in properties_of(object):
		if property.type in [TYPE_OBJECT, TYPE_ARRAY, TYPE_DICTIONARY, TYPE_NIL]:
			var value: Variant = object.get(property.name)
			if typeof(value) >= TYPE_OBJECT and value:
				var is_kept: bool = is_saved and property.usage & PROPERTY_USAGE_STORAGE
				_add_value(value, place_of(object).then([property.name]), object, is_kept)


func _list_properties(type: String, script: Script) -> Array:
	var listed := []
	if type in _kit_classes:
		listed += ClassDB.class_get_property_list(type, true).filter(
			_has.bind(PROPERTY_USAGE_STORAGE)
		)
	if script:
		listed += script.get_script_property_list().filter(
			_has.bind(PROPERTY_USAGE_SCRIPT_VARIABLE)
		)
	return listed


static func _has(property: Dictionary, usage: int) -> bool:
	return property.usage & usage


func _add_value(value: Variant, place: KitPlace, holder: Object, is_saved: bool) -> void:
	if value is Array or value is Dictionary:
		for key: Variant in value.keys() if value is Dictionary else range(value.size()):
			if typeof(value[key]) >= TYPE_OBJECT:
				_add_value(value[key], place.then([key]), holder, is_saved)
	elif is_instance_valid(value) and value is Resource and value not in _places:
		var file := (value as Resource).resource_path.get_slice("::", 0)
		# One from another file is met there.
		if _is_of_interest(value) and (file.is_empty() or file == place.file):
			_places[value] = place
			_holders[value] = holder
			resources.append(value)
			if not is_saved:
				_unstored[value] = true
			_add_properties(value, is_saved)


static func _addon_folder() -> String:
	return (KitFiles as Script).resource_path.get_base_dir().path_join("../..").simplify_path()


static func _list_kit_classes() -> Dictionary[String, bool]:
	var extension := ConfigFile.new()
	extension.load(_addon_folder().path_join("arcade_kit.gdextension"))
	var classes: Dictionary[String, bool] = {}
	for type: String in extension.get_section_keys("icons"):
		classes[type] = true
	return classes
