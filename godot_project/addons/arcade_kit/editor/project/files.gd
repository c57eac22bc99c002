@tool
extends RefCounted
## The project's scenes, Resources and scripts, with those that they use from skipped folders.

const KitPlace := preload("place.gd")
## A project setting: the folders that the tools leave alone.
const SKIPPED := "arcade_kit/skipped_folders"
const USUALLY_SKIPPED: PackedStringArray = ["res://addons"]

var scenes: Array[String] = []
var resources: Array[String] = []
## Their code without its comments, by path.
var scripts: Dictionary[String, String] = {}
## The path that is not there, by the place that names it.
var missing: Dictionary[KitPlace, String] = {}

var _can_load: Dictionary[String, bool] = {}
var _comment := RegEx.create_from_string(r"(?m)^[ \t]*#.*$")
var _named_scene := RegEx.create_from_string(r"[\"'](res://[^\"'%{}*\n]+\.t?scn|uid://\w+)[\"']")
var _preload := RegEx.create_from_string(r"preload\([\"']([^\"':]+\.(?:tscn|tres))[\"']")


func _init(folder: String) -> void:
	var skipped := Array(ProjectSettings.get_setting(SKIPPED, USUALLY_SKIPPED))
	_add_folder(folder, skipped)
	scenes.sort()
	resources.sort()


## Empty for a UID that no file has.
static func path_of(name: String) -> String:
	if not name.begins_with("uid://"):
		return name
	var id := ResourceUID.text_to_id(name)
	return ResourceUID.get_id_path(id) if ResourceUID.has_id(id) else ""


static func exists(name: String) -> bool:
	var path := path_of(name)
	return (
		not path.is_empty()
		and (FileAccess.file_exists(path) or DirAccess.dir_exists_absolute(path))
	)


## From the disk, since the editor's own list is not there while it scans.
func _add_folder(folder: String, skipped: Array) -> void:
	for file: String in DirAccess.get_files_at(folder):
		_add(folder.path_join(file))
	for name: String in DirAccess.get_directories_at(folder):
		var path := folder.path_join(name)
		var has_file := func(file: String) -> bool:
			return FileAccess.file_exists(path.path_join(file))
		var is_ignored := name.begins_with(".") or [".gdignore", "project.godot"].any(has_file)
		if not is_ignored and path not in skipped and path + "/" not in skipped:
			_add_folder(path, skipped)


## Returns whether it has all that it needs to load.
func _add(path: String) -> bool:
	if path in _can_load:
		return _can_load[path]
	_can_load[path] = true
	match path.get_extension():
		"gd", "cs":
			_add_script(path)
		"tscn", "scn":
			if _add_dependencies(path):
				scenes.append(path)
		"tres", "res":
			if _add_dependencies(path):
				resources.append(path)
	return _can_load[path]


func _add_dependencies(path: String) -> bool:
	for dependency: String in ResourceLoader.get_dependencies(path):
		var names := Array(dependency.split("::", false))
		var found := names.filter(exists)
		if found.is_empty():
			missing[KitPlace.new(path)] = names.back()
		if found.is_empty() or not _add(path_of(found[0])):
			_can_load[path] = false
	return _can_load[path]


func _add_script(path: String) -> void:
	var code := _comment.sub(FileAccess.get_file_as_string(path), "", true)
	scripts[path] = code
	for found: RegExMatch in _preload.search_all(code):
		_add(path.get_base_dir().path_join(found.get_string(1)).simplify_path())
	for found: RegExMatch in _named_scene.search_all(code):
		if exists(found.get_string(1)):
			_add(path_of(found.get_string(1)))
		elif "load" in _line_of(code, found) or "change_scene" in _line_of(code, found):
			var place := KitPlace.new(path)
			place.line = code.count("\n", 0, found.get_start()) + 1
			missing[place] = found.get_string(1)


# A script may also name a scene that it is about to write.
func _line_of(code: String, found: RegExMatch) -> String:
	var start := code.rfind("\n", found.get_start()) + 1
	return code.substr(start, found.get_start() - start)
