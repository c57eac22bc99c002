@tool
extends "res://tests/editor/editor_case.gd"


func extension_classes():
	return Array(ClassDB.get_class_list()).filter(
		func(type): return ClassDB.class_get_api_type(type) == ClassDB.API_EXTENSION
	)


func help_text(type):
	EditorInterface.get_script_editor().goto_help("class_name:" + type)
	var page = editor_part("EditorHelp").filter(func(help): return help.name == type)[0]
	var label = page.find_children("*", "RichTextLabel", false, false)[0]
	# Else a thread still lays this page out while the editor hides it and builds the next.
	label.threaded = false
	await frames(4)
	return label.get_parsed_text()


func test_every_class_has_an_icon_and_help_for_each_member():
	var ours = extension_classes()
	# The editor has to make this one. A stranger's editor checks that Create Node hides it.
	ours.erase("ArcadePluginStarter")
	for hidden in ["ArcadeLookout", "ArcadeSyncHub", "ArcadeTools"]:
		check(not ClassDB.can_instantiate(hidden), hidden + " is on offer")
		ours.erase(hidden)
	var entries = ConfigFile.new()
	entries.load("res://addons/arcade_kit/arcade_kit.gdextension")
	same(ours.size(), kit_classes().size())
	for type in ours:
		check(
			type in kit_classes() and entries.has_section_key("icons", type), type + " has no icon"
		)
		var text = await help_text(type)
		check(not "currently no description" in text, type + " lacks some help")
		check(
			"\nDescription" in text and ("var " in text or " = " in text or "()" in text),
			type + " has no example"
		)
		for property in ClassDB.class_get_property_list(type, true):
			check(
				(
					property.hint != PROPERTY_HINT_RANGE
					or "suffix:" in property.hint_string
					or property.name == "direction"
				),
				"%s.%s has no unit" % [type, property.name]
			)
		for member in ClassDB.class_get_signal_list(type, true):
			check(member.name in text, "%s.%s is not on the page" % [type, member.name])


func test_every_script_class_has_its_own_icon():
	same(widget_classes().size(), 17)
	for entry in widget_classes():
		same(entry.icon, "res://addons/arcade_kit/icons/%s.svg" % entry["class"])
		check(ResourceLoader.exists(entry.icon), entry.icon + " is missing")


func test_the_addons_readme_lists_every_global_name():
	var readme = FileAccess.get_file_as_string("res://addons/arcade_kit/README.md")
	var names = extension_classes()
	for entry in ProjectSettings.get_global_class_list():
		if entry.path.begins_with("res://addons/arcade_kit/"):
			names.append(entry["class"])
	check("Weather" in names and "TouchPad" in names)
	same(names.filter(func(type): return not "`%s`" % type in readme), [])
