@tool
extends RefCounted
## What finding the creatures and finding the attacks have in common.

const KitNumber := preload("number.gd")
const KitPlace := preload("../project/place.gd")
const KitRow := preload("row.gd")
const KitSurvey := preload("../project/survey.gd")
## A group of nodes, or the metadata of a Resource.
const NOT_BALANCED := &"not_balanced"

var _survey: KitSurvey
var _gear: Dictionary[CombatStats, Array] = {}


func _init(survey: KitSurvey) -> void:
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
) -> KitNumber:
	var holder := base
	var place := _survey.place_of(base)
	for step: Variant in steps:
		holder = KitPlace.take_step(holder, step)
		var own := _survey.place_of(holder)
		# An update would undo an edit of the addon's own, so that is copied into its user's scene.
		place = own if own and not _survey.is_in_addon(own.file) else place.then([step])
	var number := KitNumber.new(column, holder, place, property, key)
	number.is_editable = not _survey.is_in_addon(place.file)
	if holder is Node:
		for origin: Node in _survey.origins_of(holder):
			number.origins.append(number.home_at(_survey.place_of(origin)))
	else:
		number.is_editable = number.is_editable and _survey.is_stored(holder)
	return number


## A node has a row in its own scene, and another only where it is changed or is a new kind. Of the
## addon's nodes, each that the project uses has one.
func _distinct(by_node: Dictionary[Object, KitRow]) -> Array[KitRow]:
	var rows := by_node.duplicate()
	for object: Object in by_node:
		var origins: Array = _survey.origins_of(object) if object is Node else []
		for origin: Node in origins.filter(func(each: Node) -> bool: return each in by_node):
			if _survey.is_in_addon(by_node[origin].place.file):
				rows.erase(origin)
			elif _is_repeated(object, by_node[object], by_node[origin]):
				rows.erase(object)
	var distinct: Array[KitRow] = []
	distinct.assign(rows.values())
	_tell_apart(distinct)
	return distinct


func _is_repeated(_node: Node, row: KitRow, origin: KitRow) -> bool:
	return row.values() == origin.values() and _strength(row) == _strength(origin)


func _strength(row: KitRow) -> Array:
	var stats: CombatStats = row.parts.stats
	return [stats.team, stats.attributes, row.parts.gear.size(), row.damage_types] if stats else []


## Rows with one name get that of their file too, or as much of its path as tells them apart.
static func _tell_apart(rows: Array[KitRow]) -> void:
	var by_name: Dictionary[String, Array] = {}
	for row: KitRow in rows:
		by_name.get_or_add(row.name, []).append(row)
	var labels: Array[Callable] = [
		func(row: KitRow) -> String: return row.place.file.get_file().get_basename(),
		func(row: KitRow) -> String: return row.place.file.get_base_dir().get_file(),
		func(row: KitRow) -> String: return str(row.place).trim_prefix("res://"),
	]
	for namesakes: Array in by_name.values().filter(
		func(each: Array) -> bool: return each.size() > 1
	):
		for label: Callable in labels:
			var texts := namesakes.map(label)
			if texts.all(func(text: String) -> bool: return texts.count(text) == 1):
				for row: KitRow in namesakes:
					row.name += " (%s)" % label.call(row)
				break
