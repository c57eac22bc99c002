@tool
extends VBoxContainer
## The balance table. It reads the project only while it shows.

const KitLibrary := preload("../library.gd")
const KitNumber := preload("number.gd")
const KitRow := preload("row.gd")
const KitSheet := preload("sheet.gd")
const KitTable := preload("table.gd")
const KitWriter := preload("writer.gd")
const HELP := "Double-click a number to edit it. On the right: hits and seconds to kill."
const EMPTY := "No saved scene has a CombatStats yet."
const MOST_LINES := 12

var _table: KitTable

@onready var _sheet: KitSheet = %Sheet
@onready var _writer: KitWriter = %Writer
@onready var _filter: LineEdit = %Filter
@onready var _status: Label = %Status
@onready var _delay: Timer = %Delay


func _ready() -> void:
	if is_part_of_edited_scene():
		return
	_filter.right_icon = get_theme_icon(&"Search", &"EditorIcons")
	visibility_changed.connect(_on_visibility_changed)
	var history := EditorInterface.get_editor_undo_redo()
	var files := EditorInterface.get_resource_filesystem()
	for change: Signal in [
		history.history_changed, history.version_changed, files.filesystem_changed
	]:
		change.connect(_refresh_soon)
	history.version_changed.connect(_say.bind(HELP))


func refresh() -> void:
	_delay.stop()
	if is_visible_in_tree() and not _writer.is_writing():
		_table = KitTable.new()
		_show()


## A scene's discarded changes would live on in the Resources that the table holds.
func let_go() -> void:
	if not _writer.is_writing():
		_table = null
		_sheet.let_go()
		_refresh_soon()


func export_csv(path: String) -> void:
	refresh()
	var fault := _table.export_csv(path, _shown(_table.creatures), _shown(_table.attacks))
	_say(fault if fault else "Wrote %s." % path, not fault.is_empty())


func import_csv(path: String) -> void:
	refresh()
	var reading := _table.read_csv(path)
	if "faults" in reading:
		_refuse(path, reading.faults)
		return
	var changes: Dictionary[KitNumber, float] = reading.changes
	var lines := PackedStringArray()
	var news := "Changed %d %s." % [changes.size(), "number" if changes.size() == 1 else "numbers"]
	for number: KitNumber in changes.keys().slice(0, MOST_LINES):
		var facts := [number.home().get_file(), number.text(), String.num(changes[number])]
		lines.append("%s: %s to %s" % facts)
	if reading.ignored_columns:
		news += (
			" These columns are not the table's, and were not read: %s."
			% ", ".join(reading.ignored_columns)
		)
	_say(news, not reading.ignored_columns.is_empty())
	_status.tooltip_text = "\n".join([news] + Array(lines))
	if changes:
		_writer.commit("Import Balance Table", changes)


func _refuse(path: String, faults: PackedStringArray) -> void:
	_say("Nothing was changed. " + faults[0], true)
	var lines := faults.slice(0, MOST_LINES)
	if faults.size() > lines.size():
		lines.append("And %d more." % (faults.size() - lines.size()))
	var dialog: AcceptDialog = %Faults
	dialog.dialog_text = "Nothing was taken from %s.\n\n%s" % [path.get_file(), "\n".join(lines)]
	dialog.popup_centered(Vector2(720, 0) * EditorInterface.get_editor_scale())


func _show() -> void:
	if _table == null:
		return
	_table.pace = (%Pace as SpinBox).value
	var creatures := _shown(_table.creatures)
	var attacks := _shown(_table.attacks)
	if (%Rows as OptionButton).selected == 0:
		var result_of := func(creature: KitRow, attack: KitRow) -> Array[String]:
			return _table.result(attack, creature)
		_sheet.show_rows("Creature", creatures, _columns(creatures, attacks), attacks, result_of)
	else:
		_sheet.show_rows("Attack", attacks, _columns(attacks, attacks), creatures, _table.result)
	if _status.text in ["", HELP, EMPTY]:
		_say(HELP if _table.creatures else EMPTY)


## A filter that fits none of one side leaves that side whole: "slime" shows what kills a slime.
func _shown(rows: Array[KitRow]) -> Array[KitRow]:
	var matching := rows.filter(func(row: KitRow) -> bool: return row.matches(_filter.text))
	var is_met := func(row: KitRow) -> bool: return row.matches(_filter.text)
	return (
		rows
		if matching.is_empty() and (_table.creatures + _table.attacks).any(is_met)
		else matching
	)


## A resistance is left out if nobody has it and no attack here meets it.
func _columns(rows: Array[KitRow], attacks: Array[KitRow]) -> Array[String]:
	var types := KitTable.damage_types_of(attacks)
	var columns: Dictionary[String, bool] = {}
	for row: KitRow in rows:
		for column: String in row.numbers:
			var type := column.trim_prefix("resistance.")
			if type == column or StringName(type) in types or row.numbers[column].value != 0.0:
				columns[column] = true
	return columns.keys()


func _say(news: String, is_warning := false) -> void:
	_status.text = news
	_status.tooltip_text = news
	var colour := &"warning_color" if is_warning else &"font_color"
	_status.add_theme_color_override(&"font_color", get_theme_color(colour, &"Editor"))


func _refresh_soon() -> void:
	if is_visible_in_tree():
		_delay.start()


func _on_visibility_changed() -> void:
	if is_visible_in_tree():
		refresh.call_deferred()
	else:
		let_go()


func _on_view_changed() -> void:
	_sheet.unmark()
	_show()


func _on_number_typed(number: KitNumber, text: String) -> void:
	var value: Variant = KitLibrary.read_cell(text, number.to_cell())
	if value is String:
		_say("%s: %s." % [number.column, value], true)
	elif value != number.value:
		_say(HELP)
		_writer.commit("Set %s" % number.column, {number: value})


func _on_writer_finished(faults: PackedStringArray) -> void:
	if faults:
		_say(" ".join(faults), true)
	refresh()


func _ask_for_file(mode: FileDialog.FileMode) -> void:
	var dialog := EditorFileDialog.new()
	dialog.file_mode = mode
	dialog.access = FileDialog.ACCESS_FILESYSTEM
	dialog.add_filter("*.csv", "Spreadsheet")
	# In the project, Godot would import it as translations.
	dialog.current_dir = ProjectSettings.globalize_path("res://").path_join("..").simplify_path()
	dialog.current_file = "balance.csv"
	dialog.file_selected.connect(
		export_csv if mode == FileDialog.FILE_MODE_SAVE_FILE else import_csv, CONNECT_DEFERRED
	)
	add_child(dialog)
	dialog.popup_file_dialog()
	dialog.visibility_changed.connect(dialog.queue_free)
