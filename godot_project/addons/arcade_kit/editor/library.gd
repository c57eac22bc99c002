@tool
extends RefCounted
## The library's side of the editor's tools. Its class is hidden, and so is called by name.

const _CLASS := &"ArcadeTools"


## The yellow triangle of one of the library's nodes.
static func warnings_of(node: Node) -> PackedStringArray:
	return ClassDB.class_call_static(_CLASS, &"warnings_of", node)


## For each mention of a name, what is wrong with it, or nothing.
static func name_mistakes(mentions: Array[Dictionary]) -> PackedStringArray:
	return ClassDB.class_call_static(_CLASS, &"name_mistakes", _json(mentions))


## It has hits, seconds and is_mean, or else survival.
static func time_to_kill(attack: Dictionary, target: Dictionary, pace: float) -> Dictionary:
	return ClassDB.class_call_static(_CLASS, &"time_to_kill", attack, target, pace)


static func write_sheet(rows: Array[Dictionary]) -> String:
	return ClassDB.class_call_static(_CLASS, &"write_sheet", _json(rows))


## It has faults, or else values and ignored_columns.
static func read_sheet(path: String, rows: Array[Dictionary]) -> Dictionary:
	return ClassDB.class_call_static(_CLASS, &"read_sheet", path, _json(rows))


## A float, or else a String that says why the text is none.
static func read_cell(text: String, cell: Dictionary) -> Variant:
	return ClassDB.class_call_static(_CLASS, &"read_cell", text, _json(cell))


static func _json(value: Variant) -> String:
	return JSON.stringify(value, "", false, true)
