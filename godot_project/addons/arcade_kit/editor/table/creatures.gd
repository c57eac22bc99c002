@tool
extends "rows.gd"
## Finds the project's creatures.

var _multipliers: Dictionary[CombatStats, float] = {}


## Each gets a resistance to each of these types, so that one can be typed in.
func find(damage_types: Array[StringName]) -> Array[KitRow]:
	for node: Node in _survey.nodes:
		if node is CombatHurtbox2D or node is CombatHurtbox3D:
			_note_hurtbox(node)
	var by_node: Dictionary[Object, KitRow] = {}
	for node: Node in _survey.nodes:
		if node is CombatStats and not _survey.is_marked(node, NOT_BALANCED):
			by_node[node] = _row(node, damage_types)
	return _distinct(by_node)


## An inherited scene is a kind of its own, also with the same numbers.
func _is_repeated(stats: Node, row: KitRow, origin: KitRow) -> bool:
	var is_of_root := stats.get_parent().owner == null
	return not is_of_root and super(stats, row, origin)


## The one nearest to 1 is the body, and no head or tail.
func _note_hurtbox(hurtbox: Node) -> void:
	var stats := _survey.creature_of(hurtbox)
	var multiplier: float = hurtbox.get(&"multiplier")
	if absf(multiplier - 1.0) < absf(_multipliers.get(stats, INF) - 1.0):
		_multipliers[stats] = multiplier


func _row(stats: CombatStats, damage_types: Array[StringName]) -> KitRow:
	var row := KitRow.new(_name_of(stats), _survey.place_of(stats))
	row.parts = _parts_of(stats).merged({"multiplier": _multipliers.get(stats, 1.0)})
	# A config file wins over the property.
	if stats.config_path.is_empty():
		row.add(_number("max_health", stats, [], &"max_health"))
	row.add(_of_defence(stats, &"armour", &"armour"))
	if stats.shield and stats.shield.max_attribute.is_empty():
		row.add(_number("shield", stats.shield, [], &"max_value"))
	row.add(_of_defence(stats, &"health_per_second", &"health_per_second"))
	row.add(_number("invulnerability_seconds", stats, [], &"invulnerability_seconds"))
	for type: StringName in (
		damage_types + (stats.defence.resistances.keys() if stats.defence else [])
	):
		if type:
			row.add(_of_defence(stats, "resistance." + type, &"resistances", type))
	for attribute: StringName in stats.attributes:
		if attribute and attribute not in row.numbers:
			row.add(_number(attribute, stats, [], &"attributes", attribute))
	return row


## An entry in Attributes wins over the defence, and serves where there is none.
func _of_defence(
	stats: CombatStats, attribute: StringName, property: StringName, key := &""
) -> KitNumber:
	if stats.defence and attribute not in stats.attributes:
		return _number(attribute, stats, [&"defence"], property, key)
	return _number(attribute, stats, [], &"attributes", attribute)
