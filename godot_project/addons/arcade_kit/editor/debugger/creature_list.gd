@tool
extends "subject_list.gd"
## The game's creatures. An unfolded one shows its attributes, statuses, pools and abilities.

signal unfolded_changed

enum Column { NAME, STATE }

var _rows: Dictionary[int, TreeItem] = {}


func _ready() -> void:
	if not is_part_of_edited_scene():
		_set_up(["Creature", "State"], [140, 0])
		item_collapsed.connect(unfolded_changed.emit.unbind(1))
		cell_selected.connect(func() -> void: get_selected().collapsed = false)


## Each has a subject, a summary, and for each detail a subject and its text.
func show_creatures(creatures: Array, count: int) -> void:
	var gone := _rows
	_rows = {}
	for creature: Array in creatures:
		var id: int = creature[0][1]
		_rows[id] = gone[id] if id in gone else _new_row()
		gone.erase(id)
		_show_line(_rows[id], creature[0], creature[1])
		if not _rows[id].collapsed and creature[2]:
			_show_details(_rows[id], creature[2])
	for row: TreeItem in gone.values():
		row.free()
	var shown := str(count) if count == creatures.size() else "%d of %d" % [creatures.size(), count]
	set_column_title(Column.NAME, "Creatures: " + shown)


func get_unfolded() -> PackedInt64Array:
	return _rows.keys().filter(func(id: int) -> bool: return not _rows[id].collapsed)


## For a list that is paused. A running game filters its own.
func filter(words: String) -> void:
	for row: TreeItem in _rows.values():
		row.visible = _holds_all(row.get_text(Column.NAME), words.split(" ", false))


func forget() -> void:
	show_creatures([], 0)


func _new_row() -> TreeItem:
	var row := get_root().create_child()
	# Without a child it has no arrow.
	row.create_child()
	set_block_signals(true)
	row.collapsed = true
	set_block_signals(false)
	return row


func _show_details(row: TreeItem, details: Array) -> void:
	for extra: TreeItem in row.get_children().slice(details.size()):
		extra.free()
	for index: int in details.size():
		var line := row.get_child(index) if index < row.get_child_count() else row.create_child()
		_show_line(line, details[index][0], details[index][1])
		line.set_autowrap_mode(Column.STATE, TextServer.AUTOWRAP_WORD_SMART)


func _show_line(row: TreeItem, subject: Array, text: String) -> void:
	row.set_metadata(Column.NAME, null)
	_show_subject(row, Column.NAME, subject)
	row.set_text(Column.STATE, text)
