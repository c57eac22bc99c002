@tool
extends TestCase

const WIDGET_FOLDERS := ["res://addons/arcade_kit/hud", "res://addons/arcade_kit/touch"]
const WIDGET_MISTAKES := "res://tests/editor/widget_mistakes.tscn"


func shipped(suffix):
	return files("res://", suffix).filter(func(path): return not "/tests/" in path)


func editor_part(type):
	return EditorInterface.get_base_control().find_children("*", type, true, false)


func edit(path):
	EditorInterface.open_scene_from_path(path)
	await frames(3)
	return EditorInterface.get_edited_scene_root()


## The addon's script classes, as entries of the project's class list.
func widget_classes():
	return ProjectSettings.get_global_class_list().filter(
		func(entry): return entry.path.get_base_dir() in WIDGET_FOLDERS
	)


func check_no_widget_warns(scene):
	for node in [scene] + scene.find_children("*"):
		var script = node.get_script()
		if script and script.resource_path.get_base_dir() in WIDGET_FOLDERS:
			var where = "%s in %s" % [node.name, scene.scene_file_path]
			same(Array(node._get_configuration_warnings()), [], where)


## Of any node, also the engine's own.
func warnings_in_dock():
	var trees = editor_part("SceneTreeDock")[0].find_children("*", "Tree", true, false)
	var item = trees.filter(func(tree): return tree.is_visible_in_tree())[0].get_root()
	check(item.get_text(0) == EditorInterface.get_edited_scene_root().name, "the dock is stale")
	var found = []
	while item:
		for index in item.get_button_count(0):
			if "warning" in item.get_button_tooltip_text(0, index):
				found.append(item.get_text(0) + ": " + item.get_button_tooltip_text(0, index))
		item = item.get_next_in_tree()
	return found


func test_opening_and_saving_changes_no_scene_or_resource():
	for path in shipped(".tscn") + shipped(".tres"):
		var before = FileAccess.get_file_as_string(path)
		if path.ends_with(".tscn"):
			check_no_widget_warns(await edit(path))
			# The engine frowns on a root that is moved, but users' scenes rely on this one's offset.
			same(warnings_in_dock().size(), int(path.ends_with("/damage_numbers.tscn")), path)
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
	await dock_refreshed()
	return tooltips_of(node)


func dock_refreshed():
	await get_tree().create_timer(0.7).timeout


func tooltips_of(node):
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
	var in_3d = make("CombatStats", {}, make("Node3D", {}, scene))
	in_3d.get_parent().owner = scene
	in_3d.owner = scene
	await dock_refreshed()
	var about_stats = warnings_in_dock().filter(func(each): return "no 2D position" in each)
	same(about_stats.size(), 1, "none under a Node3D:")
	scene.get_node("PlayerStaminaBar").stats = scene.get_node("CombatStats")
	check(not "Set Stats" in await warning_of(scene.get_node("PlayerStaminaBar")))
	EditorInterface.close_scene()


func test_every_script_class_has_its_own_icon():
	same(widget_classes().size(), 13)
	for entry in widget_classes():
		same(entry.icon, "res://addons/arcade_kit/icons/%s.svg" % entry["class"])
		check(ResourceLoader.exists(entry.icon), entry.icon + " is missing")


## Adds a node as the Create Node dialog does.
func create_node(entry, scene):
	var node = ClassDB.instantiate(load(entry.path).get_instance_base_type())
	node.name = entry["class"]
	node.set_script(load(entry.path))
	scene.add_child(node)
	node.owner = scene
	return node


func test_a_widget_from_create_node_says_what_it_needs_and_stores_nothing():
	var advice = {
		ComboLabel = "Set Meter to a ComboMeter",
		DamageNumbers = "Set Stats to a CombatStats",
		LivesCounter = "Set Lives to a Lives",
		PowerGauge = "Set Meter to a PowerMeter",
		ScoreLabel = "Set Scoreboard to a Scoreboard",
		WeaponSwap = "Set Rack to a WeaponRack",
		SafeArea = "Full Rect",
		TouchCluster = "Add a TouchButton",
		TouchControl = "Use a TouchButton",
		TouchTapArea = "Set Action",
	}
	var scene = await edit(WIDGET_MISTAKES)
	var created = widget_classes().map(create_node.bind(scene))
	await dock_refreshed()
	for node in created:
		var warning = tooltips_of(node)
		var is_right = (
			advice[node.name] in warning if node.name in advice else not "warning" in warning
		)
		check(is_right, "%s: %s" % [node.name, warning])
	var packed = PackedScene.new()
	packed.pack(scene)
	var state = packed.get_state()
	var by_engine = ["script", "layout_mode", "anchors_preset", "offset_right", "offset_bottom"]
	for index in range(state.get_node_count() - created.size(), state.get_node_count()):
		for place in state.get_node_property_count(index):
			var property = state.get_node_property_name(index, place)
			check(property in by_engine, "%s stores %s" % [state.get_node_name(index), property])
	same(state.get_node_name(state.get_node_count() - created.size()), created[0].name)
	EditorInterface.close_scene()


func test_a_widgets_warning_goes_once_it_is_mended():
	var scene = await edit(WIDGET_MISTAKES)
	# By node: words of its warning, and a property and value that mend it.
	var mistakes = {
		NoSource = ["Set Scoreboard", "scoreboard", scene.get_node("Scoreboard")],
		SetByScript = ["Access as Unique Name", "unique_name_in_owner", true],
		Misspelt = ['no action "hero_jmup"', "action", &"hero_jump"],
		MisspeltLean = ["Correct Up Action", "up_action", &"garden_up"],
		Numb = ["Set Dead Zone", "dead_zone", 0.5],
		NoAction = ["Set Action", "action", &"ui_accept"],
		WrongScene = ["not a DamageNumber", "number_scene", null],
		InTheWay = ["Filter to Ignore", "mouse_filter", Control.MOUSE_FILTER_IGNORE],
	}
	await dock_refreshed()
	for node_name in mistakes:
		var node = scene.get_node(NodePath(node_name))
		check(mistakes[node_name][0] in tooltips_of(node), node_name + ": " + tooltips_of(node))
		node.set(mistakes[node_name][1], mistakes[node_name][2])
	check("hero_fly" in tooltips_of(scene.get_node("NotYetMapped")))
	ProjectSettings.set_setting("input/hero_fly", {deadzone = 0.2, events = []})
	await dock_refreshed()
	for node_name in mistakes.keys() + ["NotYetMapped"]:
		var warning = tooltips_of(scene.get_node(NodePath(node_name)))
		check(not "warning" in warning, "%s: %s" % [node_name, warning])
	ProjectSettings.clear("input/hero_fly")
	for laid_out in scene.get_node("Row").get_children():
		check("a container undoes" in laid_out._get_configuration_warnings()[0], laid_out.name)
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


func test_the_addons_readme_lists_every_global_name():
	var readme = FileAccess.get_file_as_string("res://addons/arcade_kit/README.md")
	var names = Array(ClassDB.get_class_list()).filter(
		func(type): return ClassDB.class_get_api_type(type) == ClassDB.API_EXTENSION
	)
	for entry in ProjectSettings.get_global_class_list():
		if entry.path.begins_with("res://addons/arcade_kit/"):
			names.append(entry["class"])
	check("Weather" in names and "TouchPad" in names)
	same(names.filter(func(type): return not "`%s`" % type in readme), [])
