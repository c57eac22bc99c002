@tool
extends "subject_list.gd"
## The newest hits and misses, from the top down.

enum Column { TIME, KIND, ATTACKER, MEANS, TARGET, TEXT }

const MOST_ROWS := 500
const COLOURS: Dictionary[String, StringName] = {
	"miss": &"warning_color", "kill": &"error_color", "heal": &"success_color", "hit": &"font_color"
}

var _words := PackedStringArray()
var _shows_hits := true
var _shows_misses := true


func _ready() -> void:
	if not is_part_of_edited_scene():
		_set_up(["Time", "", "Attacker", "By", "Target", "What happened"], [64, 56, 88, 80, 88, 0])


## Each has its seconds, its kind, three subjects and its text.
func add(rows: Array) -> void:
	for values: Array in rows:
		var row := get_root().create_child(0)
		row.set_text(Column.TIME, "%.2f" % values[Column.TIME])
		row.set_text(Column.KIND, values[Column.KIND])
		row.set_custom_color(Column.KIND, get_theme_color(COLOURS[values[Column.KIND]], &"Editor"))
		for column: int in [Column.ATTACKER, Column.MEANS, Column.TARGET]:
			_show_subject(row, column, values[column])
		row.set_text(Column.TEXT, values[Column.TEXT])
		row.set_autowrap_mode(Column.TEXT, TextServer.AUTOWRAP_WORD_SMART)
		# It may have been on its way as the filter changed.
		row.visible = _passes(row)
	for row: TreeItem in get_root().get_children().slice(MOST_ROWS):
		row.free()


func filter(words: String, shows_hits: bool, shows_misses: bool) -> void:
	_words = words.split(" ", false)
	_shows_hits = shows_hits
	_shows_misses = shows_misses
	for row: TreeItem in get_root().get_children():
		row.visible = _passes(row)


func forget() -> void:
	clear()
	create_item()


func _passes(row: TreeItem) -> bool:
	if not (_shows_misses if row.get_text(Column.KIND) == "miss" else _shows_hits):
		return false
	return _words.is_empty() or _holds_all(" ".join(range(1, columns).map(row.get_text)), _words)
