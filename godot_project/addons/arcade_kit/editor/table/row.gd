@tool
extends RefCounted
## A creature or an attack in the balance table.

const KitNumber := preload("number.gd")
const KitPlace := preload("../project/place.gd")

var name: String
var place: KitPlace
## By column.
var numbers: Dictionary[String, KitNumber] = {}
## Its nodes and Resources, as the library takes them. They live as long as the survey.
var parts := {}
## Of an attack's hits.
var damage_types: Array[StringName] = []


func _init(title: String, at: KitPlace) -> void:
	name = title
	place = at


func add(number: KitNumber) -> void:
	numbers[number.column] = number


## Commas part the choices, and each word of a choice must be in its name or its file's path.
func matches(filter: String) -> bool:
	var text := "%s %s" % [name, place.file]
	var has_word := func(word: String) -> bool: return text.containsn(word)
	var is_met := func(choice: String) -> bool: return Array(choice.split(" ", false)).all(has_word)
	var choices := Array(filter.strip_edges().split(",", false))
	return choices.is_empty() or choices.any(is_met)


func values() -> Array:
	return numbers.values().map(
		func(number: KitNumber) -> Array: return [number.column, number.value]
	)
