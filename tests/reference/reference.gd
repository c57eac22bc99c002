extends Node
## Writes the manual's class reference. `run` takes a folder whose `scripts` has what Godot's
## `--doctool` wrote of the addon, and fills its `pages`.

const Contents := preload("contents.gd")
const Help := preload("help.gd")
const Markdown := preload("markdown.gd")
const Page := preload("page.gd")

const INTRODUCTION := """# Class reference

These pages have the same text as the editor's help: press F1 there, and search for a class.
To learn the kit, begin with [Getting started](../getting-started.md).
[Rules for every node](../guides/every-node.md) says what all classes have in common.
"""
const NOTICE := "<!-- Made by `cargo xtask docs` from the class's help. Do not edit it. -->\n"


func run(folder):
	var helps = read_helps(folder.path_join("scripts"))
	var listed = Contents.classes()
	for type in helps:
		if not type in listed:
			push_error(type + " is in no section of tests/reference/contents.gd")
	var markdown = Markdown.new(listed)
	for type in listed:
		write(folder, type, Page.new(helps[type], markdown).as_text())
	write(folder, "README", index(helps, markdown))


func read_helps(scripts_folder):
	var helps = {}
	for page in ClassDB.class_call_static(&"ArcadeTools", &"help_pages"):
		var help = Help.new(page)
		if help.type in TestCase.kit_classes():
			helps[help.type] = help
	for entry in ProjectSettings.get_global_class_list():
		if entry.path.begins_with("res://addons/arcade_kit/"):
			var file = scripts_folder.path_join(entry["class"] + ".xml")
			helps[String(entry["class"])] = Help.new(FileAccess.get_file_as_string(file))
	return helps


func index(helps, markdown):
	var lines = [INTRODUCTION]
	for part in Contents.PARTS:
		lines.append("## %s\n" % part)
		for section in Contents.PARTS[part]:
			lines.append("### %s\n\n| Class | |\n|---|---|" % section)
			for type in Contents.PARTS[part][section].split(" "):
				var summary = markdown.of(helps[type].summary, type)
				lines.append("| [%s](%s.md) | %s |" % [type, type, summary])
			lines.append("")
	return "\n".join(lines)


func write(folder, title, text):
	var file = FileAccess.open(folder.path_join("pages/%s.md" % title), FileAccess.WRITE)
	file.store_string(NOTICE + text)
