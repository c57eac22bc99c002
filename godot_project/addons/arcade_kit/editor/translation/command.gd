@tool
extends Node
## Template Generation for a terminal:
## godot --headless --editor -- translation_template res://locale/game.pot
##
## It ends the editor, with 1 if it wrote no template.

const KitGenerator := preload("generator.gd")
const USAGE := "Give translation_template the path of a .pot or .csv file, in a folder that exists."


# Not with await: the first scan of a new clone reloads scripts, which cancels what they wait for.
func _process(_delta: float) -> void:
	if EditorInterface.get_resource_filesystem().is_scanning():
		return
	set_process(false)
	# First, so that an error below does not pass or hang.
	get_tree().quit(1)
	var path := OS.get_cmdline_user_args()[-1]
	var has_folder := DirAccess.dir_exists_absolute(path.get_base_dir())
	if path.get_extension() not in ["pot", "csv"] or not has_folder:
		printerr(USAGE)
	elif ProjectSettings.get_setting(KitGenerator.SOURCES, []).is_empty():
		printerr("Add a file under Project Settings > Localization > Template Generation first.")
	else:
		KitGenerator.new(get_parent()).generate(path)
		get_tree().quit(0 if FileAccess.file_exists(path) else 1)
