@tool
extends TestCase


func shipped(suffix):
	return files("res://", suffix).filter(func(path): return not "/tests/" in path)


func editor_part(type):
	return EditorInterface.get_base_control().find_children("*", type, true, false)


func edit(path):
	EditorInterface.open_scene_from_path(path)
	await frames(3)
	return EditorInterface.get_edited_scene_root()


func test_opening_and_saving_changes_no_scene_or_resource():
	for path in shipped(".tscn") + shipped(".tres"):
		var before = FileAccess.get_file_as_string(path)
		if path.ends_with(".tscn"):
			await edit(path)
			EditorInterface.save_scene_as(path, false)
			EditorInterface.close_scene()
		else:
			ResourceSaver.save(load(path))
		await frames()
		check(FileAccess.get_file_as_string(path) == before, path + " changed")


func test_every_class_has_an_icon_and_help_for_each_member():
	var ours = Array(ClassDB.get_class_list()).filter(
		func(type): return ClassDB.class_get_api_type(type) == ClassDB.API_EXTENSION
	)
	var entries = ConfigFile.new()
	entries.load("res://addons/arcade_kit/arcade_kit.gdextension")
	same(ours.size(), kit_classes().size())
	for type in ours:
		check(
			type in kit_classes() and entries.has_section_key("icons", type), type + " has no icon"
		)
		EditorInterface.get_script_editor().goto_help("class_name:" + type)
		await frames(4)
		var page = editor_part("EditorHelp").filter(func(help): return help.name == type)[0]
		var text = page.find_children("*", "RichTextLabel", false, false)[0].get_parsed_text()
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


## The tooltips beside a node in the Scene dock, which refreshes them twice a second.
func warning_of(node):
	await get_tree().create_timer(0.7).timeout
	var dock = editor_part("SceneTreeDock")[0]
	var trees = dock.find_children("*", "Tree", true, false)
	var item = trees.filter(func(tree): return tree.is_visible_in_tree())[0].get_root()
	item = item.get_child(node.get_index())
	var words = ""
	for index in item.get_button_count(0):
		words += item.get_button_tooltip_text(0, index)
	return words.replace("\n", " ").replace("    ", "")


func test_warnings_say_how_to_mend_each_mistake():
	var scene = await edit("res://tests/editor/mistakes.tscn")
	var advice = {
		PlayerStaminaBar = "Set Stats",
		SplitHealthBar = "Set Stats",
		PlantAreaOfEffect = "Add a GameClock",
		CombatStats = "under a Node2D",
		Unavoidable = "No defence avoids",
		Misspelt = 'missing attack "hock"'
	}
	for node_name in advice:
		var warning = await warning_of(scene.get_node(NodePath(node_name)))
		check(advice[node_name] in warning, "%s: %s" % [node_name, warning])
	scene.get_node("PlayerStaminaBar").stats = scene.get_node("CombatStats")
	check(not "Set Stats" in await warning_of(scene.get_node("PlayerStaminaBar")))
	EditorInterface.close_scene()


func test_bars_preview_and_no_gameplay_runs():
	var garden = await edit("res://games/garden/garden.tscn")
	var stats = garden.get_node("Gardener/CombatStats")
	stats.stamina = 250
	await get_tree().create_timer(0.5).timeout
	same(
		[
			garden.get_node("Hud/Safe/Stamina").value,
			stats.stamina,
			garden.get_node("GameClock").get_time_text()
		],
		[50.0, 250, "06:00"]
	)
	EditorInterface.close_scene()


func test_the_lab_runs_over_many_frames_and_can_be_cancelled():
	var dock = EditorInterface.get_base_control().find_child("BalanceDock", true, false)
	var lab = dock.get_node("BalanceLab")
	dock.run(load("res://games/ring/opponents/tempo.tres"))
	await frames(2)
	dock.cancel()
	var progress = lab.progress
	await frames(5)
	check(progress > 0.0 and progress < 1.0 and lab.progress == progress)
	dock.get_node("%Run").pressed.emit()
	await until(func(): return dock.get_node("%Results").visible, 600.0)
	same(
		[dock.get_node("%Matches").item_count, dock.get_node("%WinRates").get_child_count()],
		[1000, 8]
	)
