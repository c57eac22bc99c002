@tool
extends RefCounted
## One number of the balance table: a property, or an entry of a Dictionary such as Attributes.

const KitPlace := preload("../project/place.gd")
const LARGEST := 1e9

var column: String
var value: float
## Of the node or the Resource that has it.
var place: KitPlace
var property: StringName
## Of the entry, if it is one.
var key: StringName
## False for an entry that the Dictionary does not have yet.
var is_set := true
var is_whole := false
var is_editable := true
var least := -LARGEST
var most := LARGEST
## The homes of the numbers that it follows unless it is set itself, as an inherited scene does.
var origins: Array[String] = []


func _init(title: String, holder: Object, at: KitPlace, name: StringName, entry := &"") -> void:
	column = title
	place = at
	property = name
	key = entry
	if key:
		is_set = key in holder.get(property)
		value = holder.get(property).get(key, 0.0)
		_limit_entry()
	else:
		value = holder.get(property)
		is_whole = holder.get(property) is int
		_limit_property(holder)


## Rows with the same home have one number.
func home() -> String:
	return home_at(place)


func home_at(other: KitPlace) -> String:
	return str(other.then([property, key]))


func text() -> String:
	return String.num(value, 6).trim_suffix(".0")


## As the library reads it.
func to_cell() -> Dictionary:
	return {
		"column": column,
		"value": value,
		"min": least,
		"max": most,
		"is_whole": is_whole,
		"home": home(),
	}


func _limit_entry() -> void:
	if property == &"resistances" or key.begins_with("resistance."):
		least = -10.0
		most = 1.0
	elif property == &"attributes" and key in [&"critical_chance", &"dodge_chance"]:
		least = 0.0
		most = 1.0
	elif property == &"attributes" and key in [&"armour", &"health_per_second"]:
		least = 0.0


func _limit_property(holder: Object) -> void:
	for declared: Dictionary in ClassDB.class_get_property_list(holder.get_class(), true):
		if declared.name == property and declared.hint == PROPERTY_HINT_RANGE:
			var hint: String = declared.hint_string
			least = hint.get_slice(",", 0).to_float()
			most = hint.get_slice(",", 1).to_float()
