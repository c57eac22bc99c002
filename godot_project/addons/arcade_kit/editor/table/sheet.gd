@tool
extends HSplitContainer
## Shows rows with their names, their numbers and their results. The three lists scroll as one, so
## that a row keeps its name in sight.

signal number_typed(number: KitNumber, text: String)

const KitNumber := preload("number.gd")
const KitRow := preload("row.gd")
const FRAME_BUDGET_MSEC := 8
## A fight that takes longer stands out.
const LONG_SECONDS := 60.0
const DOUBLE_CLICK_MSEC := 600
## Shorter than their columns' names. Any other is written as the Inspector would.
const TITLES: Dictionary[String, String] = {
	"max_health": "Health",
	"health_per_second": "Regen",
	"invulnerability_seconds": "Safe s",
	"amount": "Damage",
	"max_amount": "Up to",
	"critical_chance": "Crit",
	"critical_multiplier": "Crit x",
	"repeat_seconds": "Repeat",
	"cast_seconds": "Cast",
	"active_seconds": "Active",
}

## Takes a row and a rival, and returns the texts for the hits and the seconds.
var _result_of: Callable
var _rows: Array[KitRow] = []
var _rivals: Array[KitRow] = []
var _results_shown := 0
var _editing_since := 0

@onready var _names: Tree = %Names
@onready var _numbers: Tree = %Numbers
@onready var _results: Tree = %Results
@onready var _lists: Array[Tree] = [_names, _numbers, _results]


func _ready() -> void:
	set_process(false)
	if is_part_of_edited_scene():
		return
	for list: Tree in _lists:
		list.create_item()
		_scroll_bar(list).value_changed.connect(_scroll_to)
		list.cell_selected.connect(_mark_row.bind(list))
	var box: LineEdit = _numbers.find_children("*", "LineEdit", true, false)[0]
	box.focus_entered.connect(func() -> void: _editing_since = Time.get_ticks_msec())
	box.gui_input.connect(_keep_all_selected.bind(box))


# A large table takes seconds, so it fills over many frames.
func _process(_delta: float) -> void:
	var deadline := Time.get_ticks_msec() + FRAME_BUDGET_MSEC
	while not is_complete() and Time.get_ticks_msec() < deadline:
		@warning_ignore("integer_division")
		_show_result(_results_shown / _rivals.size(), _results_shown % _rivals.size())
		_results_shown += 1
	set_process(not is_complete())


## It keeps its items, and so its selection and its place.
func show_rows(
	title: String,
	rows: Array[KitRow],
	columns: Array[String],
	rivals: Array[KitRow],
	result_of: Callable
) -> void:
	_rows = rows
	_rivals = rivals
	_result_of = result_of
	_shape(_names, [title], 0)
	_shape(_numbers, columns.map(_title_of), 52)
	for column: int in columns.size():
		_numbers.set_column_title_tooltip_text(column, columns[column])
	_shape(_results, rivals.map(func(rival: KitRow) -> String: return rival.name), 96)
	for index: int in rows.size():
		var name_item := _names.get_root().get_child(index)
		name_item.set_text(0, rows[index].name)
		name_item.set_tooltip_text(0, "%s\nA double click opens it." % rows[index].place)
		for column: int in columns.size():
			_show_number(
				_numbers.get_root().get_child(index),
				column,
				rows[index].numbers.get(columns[column])
			)
	_results_shown = 0
	set_process(true)


## It goes on showing its texts, but lets go of the project's Resources.
func let_go() -> void:
	_rows = []
	_rivals = []
	_result_of = Callable()


func unmark() -> void:
	_mark_row(null)


func is_complete() -> bool:
	return _results_shown >= _rows.size() * _rivals.size()


func _title_of(column: String) -> String:
	if column.begins_with("resistance."):
		return "vs " + column.trim_prefix("resistance.")
	return TITLES.get(column, column.replace(".", " ").capitalize())


## On a selected cell, the first click of a double click opens the box. The second must not undo
## its selection, or typing would add to the number.
func _keep_all_selected(event: InputEvent, box: LineEdit) -> void:
	var is_early := Time.get_ticks_msec() - _editing_since < DOUBLE_CLICK_MSEC
	if event is InputEventMouseButton and is_early:
		box.select_all.call_deferred()


func _shape(list: Tree, titles: Array, least_width: int) -> void:
	list.columns = maxi(titles.size(), 1)
	for column: int in list.columns:
		list.set_column_title(column, titles[column] if titles else "")
		list.set_column_custom_minimum_width(
			column, roundi(least_width * EditorInterface.get_editor_scale())
		)
		list.set_column_expand(column, list == _names)
		list.set_column_clip_content(column, list == _names)
	# One more row makes up for a scroll bar, which not all the lists have.
	var count := _rows.size() + 1
	for item: TreeItem in list.get_root().get_children().slice(count):
		item.free()
	while list.get_root().get_child_count() < count:
		list.get_root().create_child()
	for item: TreeItem in list.get_root().get_children():
		for column: int in list.columns:
			_blank(item, column)
			# Untrimmed, a text widens its column.
			if list != _names:
				item.set_text_overrun_behavior(column, TextServer.OVERRUN_NO_TRIMMING)


func _blank(item: TreeItem, column: int) -> void:
	item.set_text(column, "")
	item.set_tooltip_text(column, "")
	item.set_editable(column, false)
	item.set_metadata(column, null)
	item.clear_custom_color(column)


func _show_number(item: TreeItem, column: int, number: KitNumber) -> void:
	if number == null:
		return
	item.set_text(column, number.text())
	item.set_text_alignment(column, HORIZONTAL_ALIGNMENT_CENTER)
	item.set_editable(column, number.is_editable)
	item.set_metadata(column, number)
	var advice := (
		"A double click edits it." if number.is_editable else "A script or the addon sets it."
	)
	item.set_tooltip_text(column, "%s\n%s" % [number.home(), advice])
	if number.value == 0.0 or not number.is_editable:
		item.set_custom_color(column, get_theme_color(&"font_placeholder_color", &"Editor"))


func _show_result(row: int, column: int) -> void:
	var texts: Array[String] = _result_of.call(_rows[row], _rivals[column])
	var item := _results.get_root().get_child(row)
	item.set_text_alignment(column, HORIZONTAL_ALIGNMENT_CENTER)
	if texts[1].is_empty():
		item.set_text(column, texts[0])
		item.set_custom_color(column, get_theme_color(&"font_placeholder_color", &"Editor"))
		return
	var noun := "hit" if texts[0] == "1" else "hits"
	var about := "~" if "." in texts[0] else ""
	item.set_text(column, "%s%s %s, %s s" % [about, texts[0], noun, texts[1]])
	if texts[1].to_float() > LONG_SECONDS:
		item.set_custom_color(column, get_theme_color(&"warning_color", &"Editor"))


func _scroll_bar(list: Tree) -> VScrollBar:
	return list.get_children(true).filter(func(part: Node) -> bool: return part is VScrollBar)[0]


func _scroll_to(offset: float) -> void:
	var bars := _lists.map(_scroll_bar)
	var shared := offset
	for bar: VScrollBar in bars:
		shared = minf(shared, bar.max_value - bar.page if bar.visible else 0.0)
	for bar: VScrollBar in bars:
		bar.value = shared


## The row of the selected cell is tinted in all three lists.
func _mark_row(chosen: Tree) -> void:
	var tint := Color(get_theme_color(&"accent_color", &"Editor"), 0.15)
	for list: Tree in _lists:
		if list != chosen:
			list.deselect_all()
		for item: TreeItem in list.get_root().get_children():
			var is_marked := (
				chosen != null and item.get_index() == chosen.get_selected().get_index()
			)
			for column: int in list.columns:
				item.set_custom_bg_color(column, tint if is_marked else Color.TRANSPARENT)


func _on_number_edited() -> void:
	var item := _numbers.get_edited()
	var column := _numbers.get_edited_column()
	var number: KitNumber = item.get_metadata(column)
	var typed := item.get_text(column)
	item.set_text(column, number.text())
	if typed != number.text():
		number_typed.emit(number, typed)


func _on_name_activated() -> void:
	var index := _names.get_selected().get_index()
	if index < _rows.size():
		_rows[index].place.reveal()
