@tool
extends RefCounted
## What finding the creatures and finding the attacks have in common.

const Number := preload("number.gd")
const Place := preload("../project/place.gd")
const Row := preload("row.gd")
const Survey := preload("../project/survey.gd")
## A group of nodes, or the metadata of a Resource.
const NOT_BALANCED := &"not_balanced"

var _survey: Survey
var _gear: Dictionary[CombatStats, Array] = {}


func _init(survey: Survey) -> void:
	_survey = survey
	for node: Node in survey.nodes:
		if node is CombatLoadout or node is CombatLevels:
			_gear.get_or_add(survey.creature_of(node), []).append(node)


func _parts_of(stats: CombatStats) -> Dictionary:
	return {"stats": stats, "gear": _gear.get(stats, [])}


func _name_of(stats: CombatStats) -> String:
	return (stats.get_parent() if stats.owner else stats).name


## [param steps] lead from [param base] to the node or the Resource that has the number.
func _number(
	column: String, base: Object, steps: Array, property: StringName, key := &""
) -> Number:
	var holder := base
	var place := _survey.place_of(base)
	for step: Variant in steps:
		holder = Place.take_step(holder, step)
		var own := _survey.place_of(holder)
		# An update would undo an edit of the addon's own, so that is copied into its user's scene.
		place = own if own and not _survey.is_in_addon(own.file) else place.then([step])
	var number := Number.new(column, holder, place, property, key)
	number.is_editable = not _survey.is_in_addon(place.file)
	if holder is Node:
		for origin: Node in _survey.origins_of(holder):
			number.origins.append(number.home_at(_survey.place_of(origin)))
	else:
		number.is_editable = number.is_editable and _survey.is_stored(holder)
	return number


## A node has a row in its own scene, and another only where it is changed or is a new kind. Of the
## addon's nodes, each that the project uses has one.
func _distinct(by_node: Dictionary[Object, Row]) -> Array[Row]:
	var rows := by_node.duplicate()
	for object: Object in by_node:
		var origins: Array = _survey.origins_of(object) if object is Node else []
		for origin: Node in origins.filter(func(each: Node) -> bool: return each in by_node):
			if _survey.is_in_addon(by_node[origin].place.file):
				rows.erase(origin)
			elif _is_repeated(object, by_node[object], by_node[origin]):
				rows.erase(object)
	var distinct: Array[Row] = []
	distinct.assign(rows.values())
	return distinct


func _is_repeated(_node: Node, row: Row, origin: Row) -> bool:
	return row.values() == origin.values() and _strength(row) == _strength(origin)


func _strength(row: Row) -> Array:
	var stats: CombatStats = row.parts.stats
	return [stats.team, stats.attributes, row.parts.gear.size(), row.damage_types] if stats else []


## Rows with one name get that of their file too, or as much of its path as tells them apart.
static func tell_apart(rows: Array[Row]) -> void:
	var by_name: Dictionary[String, Array] = {}
	for row: Row in rows:
		by_name.get_or_add(row.name, []).append(row)
	var labels: Array[Callable] = [
		func(row: Row) -> String: return row.place.file.get_file().get_basename(),
		func(row: Row) -> String: return row.place.file.get_base_dir().get_file(),
		func(row: Row) -> String: return str(row.place).trim_prefix("res://"),
	]
	for namesakes: Array in by_name.values().filter(
		func(each: Array) -> bool: return each.size() > 1
	):
		for label: Callable in labels:
			var texts := namesakes.map(label)
			if texts.all(func(text: String) -> bool: return texts.count(text) == 1):
				for row: Row in namesakes:
					row.name += " (%s)" % label.call(row)
				break
