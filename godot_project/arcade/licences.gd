extends Control
## The licences that the engine, the crates and the fonts require, read from where they are kept.

const Slots := preload("slots.gd")

@export var licence_files: Array[String] = []


func _ready() -> void:
	Slots.drop_empty(self, [&"licence_files"])
	var parts := PackedStringArray(["== Godot Engine ==", Engine.get_license_text()])
	for path: String in licence_files:
		parts.append(FileAccess.get_file_as_string(path))
	parts.append("== Inside Godot Engine ==")
	for component: Dictionary in Engine.get_copyright_info():
		for part: Dictionary in component.parts:
			var holders := "; ".join(PackedStringArray(part.copyright))
			parts.append("%s: copyright %s. Licence: %s." % [component.name, holders, part.license])
	var licences := Engine.get_license_info()
	for title: String in licences:
		parts.append("== %s ==\n\n%s" % [title, licences[title]])
	(%Licences as Label).text = "\n\n".join(parts)
