@tool
extends RefCounted
## Tells from a scene's file whether the table needs a copy of it. Levels are slow to make, and most
## only place creatures.

const KitSurvey := preload("../project/survey.gd")
const TYPES: Array[StringName] = [
	&"CombatStats", &"CombatAbility", &"CombatHitbox2D", &"CombatHitbox3D", &"CombatLoadout"
]


static func is_relevant(scene: PackedScene) -> bool:
	var state := scene.get_state()
	return range(state.get_node_count()).any(_is_relevant_node.bind(state))


static func _is_relevant_node(index: int, state: SceneState) -> bool:
	var instance := state.get_node_instance(index)
	if instance and (index == 0 or KitSurvey.is_in_addon(instance.resource_path)):
		if is_relevant(instance):
			return true
	# A node with neither is a change to one that another scene has made.
	var is_changed := instance == null and state.get_node_type(index).is_empty()
	if is_changed or state.get_node_type(index) in TYPES:
		return true
	for property: int in state.get_node_property_count(index):
		if _may_hold_numbers(state.get_node_property_value(index, property), instance != null):
			return true
	return instance != null and _changes_a_box(index, state)


static func _may_hold_numbers(value: Variant, is_on_instance: bool) -> bool:
	if value is Array or value is Dictionary:
		var values: Array = value.values() if value is Dictionary else value
		return values.any(_may_hold_numbers.bind(is_on_instance))
	if value is not Resource:
		return false
	var is_of_library := ClassDB.class_get_api_type(value.get_class()) == ClassDB.API_EXTENSION
	return (is_of_library or value.get_script()) and (is_on_instance or value.is_built_in())


## An instance whose root is a hitbox or an ability is changed on that root.
static func _changes_a_box(index: int, state: SceneState) -> bool:
	var root := state.get_node_instance(index).get_state()
	while root.get_base_scene_state():
		root = root.get_base_scene_state()
	return root.get_node_type(0) in TYPES
