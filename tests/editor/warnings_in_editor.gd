@tool
extends "res://tests/editor/editor_case.gd"

const WIDGET_MISTAKES := "res://tests/editor/widget_mistakes.tscn"


func test_warnings_say_how_to_mend_each_mistake():
	var scene = await edit("res://tests/editor/mistakes.tscn")
	var advice = {
		"PlayerStaminaBar": "Set Stats",
		"SplitHealthBar": "Set Stats",
		"PlantAreaOfEffect": "Add a GameClock",
		"%CombatStats": "under a Node2D",
		"Unavoidable": "No defence avoids",
		"Misspelt": 'missing attack "hock"'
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
	scene.get_node("PlayerStaminaBar").stats = scene.get_node("%CombatStats")
	check(not "Set Stats" in await warning_of(scene.get_node("PlayerStaminaBar")))
	EditorInterface.close_scene()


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
		CombatAbilityButton = "Set Ability to a CombatAbility",
		CombatHealthBar = "Set Stats to a CombatStats",
		CombatPoolBar = "Set Pool to a CombatPool",
		CombatStatusIcons = "Set Stats to a CombatStats",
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


func test_a_run_names_a_room_that_is_not_there():
	var scene = await edit(WIDGET_MISTAKES)
	var region = load("res://games/weapon_master/regions/forest_rush.tres").duplicate()
	region.fights = ["res://gone.tscn"]
	var run = make("CombatRun", {regions = [region]}, scene)
	run.owner = scene
	var warning = await warning_of(run)
	check("gone.tscn" in warning and warning.count("not there") == 1, warning)
	EditorInterface.close_scene()


func test_a_touch_button_has_room_in_a_container_and_does_not_store_it():
	var scene = await edit(WIDGET_MISTAKES)
	var box = make("VBoxContainer", {}, scene)
	var button = make("res://addons/arcade_kit/touch/touch_button.tscn", {}, box)
	box.owner = scene
	button.owner = scene
	EditorInterface.save_scene_as("user://boxed.tscn", false)
	await frames(3)
	same(button.size.y, 72.0)
	var stored = FileAccess.get_file_as_string("user://boxed.tscn")
	check("TouchButton" in stored and "Vector2(72, 72)" not in stored)
	EditorInterface.close_scene()


func test_a_missing_or_repeated_id_is_named():
	var scene = await edit("res://tests/editor/mistakes.tscn")
	var holders = [
		["ArtilleryMatch", "shells", "ArtilleryShell"],
		["ArtilleryLadder", "rivals", "ArtilleryRival"],
		["CombatRun", "regions", "CombatRegion"],
		["PlantSeason", "raiders", "PlantRaider"],
		["PlantSeason", "", "PlantSpecies"],
		["BoxingCareer", "", "BoxerProfile"],
	]
	for holder in holders:
		var node = make(holder[0], {}, scene)
		node.owner = scene
		var pair = [make(holder[2], {id = &"one"}), make(holder[2])]
		for title in ["display_name", "boxer_name", "title"]:
			pair[1].set(title, "Second")
		if holder[1]:
			node.set(holder[1], pair)
		else:
			pair.map(func(each): each.take_over_path("res://%d.tres" % each.get_instance_id()))
		for id_and_advice in [[&"", "has no ID"], [&"one", "has the ID of"], [&"two", ""]]:
			pair[1].id = id_and_advice[0]
			node.update_configuration_warnings()
			await dock_refreshed()
			var about_ids = warnings_in_dock().filter(
				func(each): return '%s "Second"' % holder[2] in each
			)
			var is_right = (
				about_ids.any(func(each): return id_and_advice[1] in each)
				if id_and_advice[1]
				else about_ids.is_empty()
			)
			check(is_right, "%s: %s" % [holder[2], about_ids])
		node.free()
	EditorInterface.close_scene()
