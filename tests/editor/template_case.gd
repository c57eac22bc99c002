@tool
extends "res://tests/editor/editor_case.gd"
## What the tests of translation templates share.

const SOURCES := "internationalization/locale/translations_pot_files"
const WHOLE_PROJECT := "res://addons/arcade_kit/editor/translation/whole_project.kit_texts"


## What the Generate button writes.
func generate():
	var path = "user://generated.pot"
	for dialog in editor_part("LocalizationEditor")[0].get_children():
		if dialog is EditorFileDialog and dialog.file_mode == FileDialog.FILE_MODE_SAVE_FILE:
			dialog.file_selected.emit(path)
	var entries = read_entries(path)
	DirAccess.remove_absolute(path)
	return entries


## Of a .pot or .po file, by "context|text" or by text. Each has its fields and its "comments".
func read_entries(path):
	var entries = {}
	for block in FileAccess.get_file_as_string(path).replace("\r", "").split("\n\n"):
		var entry = {comments = ""}
		var field = ""
		for line in block.split("\n", false):
			if line.begins_with("#"):
				entry.comments += line + "\n"
				continue
			if not line.begins_with('"'):
				field = line.get_slice(" ", 0)
			entry[field] = entry.get(field, "") + JSON.parse_string(line.trim_prefix(field))
		if entry.get("msgid"):
			entries[entry.msgctxt + "|" + entry.msgid if "msgctxt" in entry else entry.msgid] = entry
	return entries
