@tool
extends "../terminal_command.gd"
## Template Generation for a terminal:
## godot --headless --editor -- translation_template res://locale/game.pot

const KitGenerator := preload("generator.gd")
const USAGE := "Give translation_template the path of a .pot or .csv file, in a folder that exists."


func _run() -> bool:
	var path := OS.get_cmdline_user_args()[-1]
	var has_folder := DirAccess.dir_exists_absolute(path.get_base_dir())
	if path.get_extension() not in ["pot", "csv"] or not has_folder:
		printerr(USAGE)
		return false
	if ProjectSettings.get_setting(KitGenerator.SOURCES, []).is_empty():
		printerr("Add a file under Project Settings > Localization > Template Generation first.")
		return false
	KitGenerator.new(get_parent()).generate(path)
	return FileAccess.file_exists(path)
