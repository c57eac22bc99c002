extends RefCounted
## Tunes a toy world at random: its numbers, its Resources and the links between its nodes.

const LEFT_ALONE := [
	"auto_advance",
	"config_path",
	"health_refilled",
	"stamina_refilled",
	"value_refilled",
	"max_health_base",
	"max_stamina_base",
	"free_after_death",
	"free_when_spent",
	"starting_upgrades",
]
const ATTRIBUTES := [
	&"max_health", &"attack", &"armour", &"dodge_chance", &"life_steal", &"thorns", &"damage_dealt"
]
const TAG_LISTS := ["tags", "immune_tags", "blocked_by", "required_tags"]
## A hit has these, and they have hits.
const NESTED := ["CombatStatus", "CombatTrigger", "CombatProjectile"]
const NAMES := [&"physical", &"poison"]

var _dice
var _nodes
var _depth := 0


func _init(dice, nodes):
	_dice = dice
	_nodes = nodes


func pick(choices):
	return choices[_dice.randi() % choices.size()]


func settable(object):
	var type = object.get_class()
	return ClassDB.class_get_property_list(type, true).filter(
		func(each):
			return (
				ClassDB.class_get_property_setter(type, each.name) and not each.name in LEFT_ALONE
			)
	)


func design(object, property):
	var is_part = property.type in [TYPE_OBJECT, TYPE_ARRAY] and property.name not in TAG_LISTS
	if (
		property.name in ["kind", "replica", "required_tags"]
		or not (is_part or _dice.randf() < 0.4)
	):
		return
	var value = _part_for(property) if is_part else value_for(object, property)
	if value != null:
		object.set(property.name, value)


func _part_for(property):
	var type = property.hint_string.get_slice(":", 1) if ":" in property.hint_string else ""
	if property.type == TYPE_ARRAY:
		return [new_resource(type if type else property.hint_string), new_resource(type)]
	if property.class_name == &"BoxerProfile":
		return load("res://tests/fixtures/boxer_v1.tres")
	var linkable = _nodes.filter(func(node): return node.is_class(property.class_name))
	if linkable and property.class_name in TestChecks.kit_classes():
		return pick(linkable)
	return new_resource(property.class_name)


func new_resource(type):
	if not type in TestChecks.kit_classes() or (_depth >= 3 and type in NESTED):
		return null
	var resource = ClassDB.instantiate(type)
	_depth += 1
	for property in settable(resource):
		design(resource, property)
	_depth -= 1
	if resource is PlantSpecies:
		resource.harvest_yield = 1
	elif resource is CombatUpgrade:
		resource.id = pick(NAMES)
	elif resource is CombatModifier:
		resource.attribute = pick(ATTRIBUTES)
	elif resource is CombatRegion:
		resource.plan = ["fight", "fight or elite", "elite"]
		resource.fights = ["a", "b", "c", "d"]
	return resource


## Near what it is now, so that the game stays one that goes somewhere.
func value_for(object, property):
	if property.hint == PROPERTY_HINT_ENUM:
		return pick(property.hint_string.split(","))
	var by_name = {
		direction = pick([-1, 0, 1]),
		random_seed = _dice.randi() << 31,
		resistances = {pick(NAMES): _dice.randf()},
		sides = PackedStringArray(["north", "west"]),
		entries = {pick(NAMES): _dice.randf()},
		attributes = {attack = _dice.randf() * 99.0, experience_reward = 7},
		scaling = {attack = _dice.randf()},
		per = &"attack",
		max_attribute = pick([&"", &"max_health"]),
	}
	if property.name in TAG_LISTS:
		return [pick(NAMES)]
	if by_name.has(property.name):
		return by_name[property.name]
	if property.type == TYPE_STRING_NAME:
		return pick(NAMES)
	if not property.type in [TYPE_INT, TYPE_FLOAT]:
		return {TYPE_BOOL: _dice.randf() < 0.5, TYPE_STRING: pick(["fog", "=x"])}.get(property.type)
	var near = object.get(property.name) * _dice.randf_range(0.5, 1.5)
	return maxi(roundi(near), 1) if property.type == TYPE_INT else near + _dice.randf() / 10.0
