@tool
extends RefCounted
## Runs Godot's own template generation. Godot has no method for that, so this answers the file
## dialog of the Generate button.

## A project setting: the files that Godot reads.
const SOURCES := "internationalization/locale/translations_pot_files"
## No such file exists. It gives one text, since Godot warns of a template that has none.
const FILLER := "res://filler.kit_filler"

var _plugin: EditorPlugin
var _dialog: EditorFileDialog
var _is_reading := false


## The last parser that Godot asks. It takes the files that no other can read.
class KitLastParser:
	extends EditorTranslationParserPlugin

	var extensions: PackedStringArray = [FILLER.get_extension()]

	func _get_recognized_extensions() -> PackedStringArray:
		return extensions

	func _parse_file(path: String) -> Array[PackedStringArray]:
		var entries: Array[PackedStringArray] = []
		if path == FILLER:
			entries.append(PackedStringArray([FILLER]))
		return entries


func _init(plugin: EditorPlugin) -> void:
	_plugin = plugin


## False during [method read], and in an editor that has no such dialog.
func is_free() -> bool:
	return not _is_reading and _find_dialog() != null


## Does what the Generate button does. The path ends in .pot or .csv.
func generate(path: String) -> void:
	var settings := EditorInterface.get_editor_settings()
	var last_path: String = settings.get_project_metadata("pot_generator", "last_pot_path", "")
	_find_dialog().file_selected.emit(path)
	settings.set_project_metadata("pot_generator", "last_pot_path", last_path)


## What the other parsers find in a file: each text with its context, plural, comment and line.
func read(file: Resource) -> Array[PackedStringArray]:
	var last_parser := KitLastParser.new()
	if not (file is PackedScene or file is Script):
		last_parser.extensions.append(file.resource_path.get_extension())
	var table := FileAccess.create_temp(FileAccess.WRITE, "texts", "csv", true)
	table.close()
	var sources: Variant = ProjectSettings.get_setting(SOURCES)
	ProjectSettings.set_setting(SOURCES, PackedStringArray([file.resource_path, FILLER]))
	_plugin.add_translation_parser_plugin(last_parser)
	_is_reading = true
	generate(table.get_path())
	_is_reading = false
	_plugin.remove_translation_parser_plugin(last_parser)
	ProjectSettings.set_setting(SOURCES, sources)
	var entries := _read_table(table.get_path(), file.resource_path)
	DirAccess.remove_absolute(table.get_path())
	return entries


func _read_table(path: String, source: String) -> Array[PackedStringArray]:
	var table := FileAccess.open(path, FileAccess.READ)
	var columns := table.get_csv_line()
	var entries: Array[PackedStringArray] = []
	while table.get_position() < table.get_length():
		var cells := table.get_csv_line()
		var entry := PackedStringArray()
		for column: String in ["key", "?context", "?plural", "_comments"]:
			entry.append(cells[columns.find(column)] if column in columns else "")
		for place: String in cells[columns.find("_locations")].split("\n"):
			if place.begins_with(source):
				var line := place.trim_prefix(source).trim_prefix(":")
				entries.append(entry + PackedStringArray([line]))
	return entries


func _find_dialog() -> EditorFileDialog:
	if _dialog:
		return _dialog
	var editor := EditorInterface.get_base_control()
	for page: Node in editor.find_children("*", "LocalizationEditor", true, false):
		for dialog: EditorFileDialog in page.find_children("*", "EditorFileDialog", false, false):
			if dialog.file_mode == FileDialog.FILE_MODE_SAVE_FILE:
				_dialog = dialog
	return _dialog
