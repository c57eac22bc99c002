@tool
extends EditorTranslationParserPlugin
## Adds the texts of Resources and of exported variables to Godot's translation template.
##
## Godot asks only one parser about a file. So this one first steps aside and has Godot read the
## file as it would without the kit, with its own parser or with another addon's.

const KitFiles := preload("../project/files.gd")
const KitGenerator := preload("generator.gd")
const KitStoredTexts := preload("stored_texts.gd")
## The extension of the file that stands for all others.
const WHOLE_PROJECT := "kit_texts"
const INCOMPLETE := "The template may lack texts: %s uses %s, which is missing."
const EXTENSIONS: PackedStringArray = ["tscn", "scn", "tres", "res", WHOLE_PROJECT]

var _generator: KitGenerator


func _init(plugin: EditorPlugin) -> void:
	_generator = KitGenerator.new(plugin)


func _get_recognized_extensions() -> PackedStringArray:
	return EXTENSIONS if _generator.is_free() else PackedStringArray()


func _parse_file(path: String) -> Array[PackedStringArray]:
	if path.get_extension() == WHOLE_PROJECT:
		return _parse_project()
	return _parse(load(path))


func _parse(file: Resource) -> Array[PackedStringArray]:
	if file == null:
		return []
	return _generator.read(file) + KitStoredTexts.new(file).entries


## Godot gives this one file as the place of every text, so a comment names the real one.
func _parse_project() -> Array[PackedStringArray]:
	var files := KitFiles.new("res://")
	for place: KitFiles.KitPlace in files.missing:
		push_warning(INCOMPLETE % [place.file, files.missing[place]])
	var paths := files.scenes + files.resources
	paths.append_array(files.scripts.keys().filter(_is_gdscript))
	paths.sort()
	var entries: Array[PackedStringArray] = []
	# All are loaded at once, so that what they share is loaded only once.
	for file: Resource in paths.map(ResourceLoader.load):
		for entry: PackedStringArray in _parse(file):
			var place := file.resource_path.trim_prefix("res://")
			var comment := "%s: %s" % [place, entry[3]] if entry[3] else place
			entries.append(PackedStringArray([entry[0], entry[1], entry[2], comment]))
	return entries


func _is_gdscript(path: String) -> bool:
	return path.get_extension() == "gd"
