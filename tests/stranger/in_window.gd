@tool
extends "docks_case.gd"
## A designer's work in an editor with a window, in a project that holds only the addon.

const EXTENSION := "res://addons/arcade_kit/arcade_kit.gdextension"


## Saves a Node2D with these children, and opens it.
func new_scene(path, children = []):
	var root = make("Node2D", {name = "Root"}, null)
	for child in children:
		root.add_child(child)
		child.owner = root
	var scene = PackedScene.new()
	scene.pack(root)
	ResourceSaver.save(scene, path)
	root.free()
	return await open_scene(path)


func new_stats(properties = {}):
	return make("CombatStats", properties.merged({name = "Stats"}), null)


func save_and_close(path):
	EditorInterface.save_scene_as(path, false)
	await frames(2)
	EditorInterface.close_scene()
	await frames(2)


## What a game gets from the file: the health and the maximum of its stats.
func loaded(path):
	var root = ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_REPLACE).instantiate()
	var stats = root.find_child("Stats", true, false)
	var values = [stats.health, stats.max_health]
	root.free()
	return values


func field_of(object, property):
	EditorInterface.inspect_object(object)
	await frames(3)
	return row_of(object, property)


func type_in(object, property, value):
	var field = await field_of(object, property)
	editor_part("EditorSpinSlider", field)[0].value = value
	# Edits of one property that follow within 0.8 s are undone as one.
	OS.delay_msec(820)
	await frames(2)


## First, since any boxer that is inspected brings the lab.
func test_the_balance_lab_comes_only_with_the_projects_first_boxer():
	var find_lab = EditorInterface.get_base_control().find_child.bind("BalanceDock", true, false)
	same(find_lab.call(), null)
	ResourceSaver.save(BoxerProfile.new(), "res://my_boxer.tres")
	EditorInterface.get_resource_filesystem().scan()
	await until(func(): return find_lab.call() != null)


func test_a_preloaded_resource_is_whole():
	same(load("res://tests/stranger/armoury.gd").SWORD.max_damage, 450)


func test_the_plugin_stays_off_once_it_is_turned_off():
	var starter = get_tree().root.find_children("*", "ArcadePluginStarter", true, false)[0]
	check(EditorInterface.is_plugin_enabled("arcade_kit"), "it did not turn itself on")
	EditorInterface.set_plugin_enabled("arcade_kit", false)
	starter.set_process(true)
	await until(func(): return not starter.is_processing())
	same([EditorInterface.is_plugin_enabled("arcade_kit"), part("BalanceTable")], [false, null])
	EditorInterface.set_plugin_enabled("arcade_kit", true)
	check(part("BalanceTable") and not ProjectSettings.has_setting("arcade_kit/plugin_stays_off"))


## The editor must also end well, when those workers do.
func test_the_library_reloads_after_workers_have_used_it():
	var stats = make("CombatStats", {max_health = 300, health = 40})
	var work = func(_index): Weapon.new().max_damage = 5
	var group = WorkerThreadPool.add_group_task(work, 8, -1, true)
	WorkerThreadPool.wait_for_group_task_completion(group)
	var status = GDExtensionManager.reload_extension(EXTENSION)
	await frames(10)
	same([status, stats.health, stats.max_health], [GDExtensionManager.LOAD_STATUS_OK, 40, 300])


func test_nothing_is_dead_in_the_editor_and_undo_loses_nothing():
	var stats = (await new_scene("res://undo.tscn", [new_stats()])).get_node("Stats")
	var heard = listen(stats, ["died", "revived"])
	await type_in(stats, "health", 0)
	await undo(stats)
	same(stats.health, 100)
	await type_in(stats, "health", 0)
	await type_in(stats, "health", 80)
	await type_in(stats, "max_health", 50)
	same(stats.health, 50)
	await undo(stats)
	same([stats.health, stats.max_health, heard], [80, 100, []])
	await type_in(stats, "health", 500)
	await type_in(stats, "max_health", 900)
	await save_and_close("res://undo.tscn")
	same(loaded("res://undo.tscn"), [900, 900])


func test_full_health_survives_in_inherited_scenes():
	await new_scene("res://base.tscn", [new_stats({health = 40})])
	await save_and_close("res://base.tscn")
	for step in [["base", "full", 100], ["full", "hurt_again", 40]]:
		var heir = await open_scene("res://%s.tscn" % step[0], true)
		await type_in(heir.get_node("Stats"), "health", step[2])
		await save_and_close("res://%s.tscn" % step[1])
		same(loaded("res://%s.tscn" % step[1]), [step[2], 100])
	await type_in((await open_scene("res://base.tscn")).get_node("Stats"), "max_health", 200)
	await save_and_close("res://base.tscn")
	same(loaded("res://full.tscn"), [200, 200])
	same((await open_scene("res://full.tscn")).get_node("Stats").health, 200)
	EditorInterface.close_scene()


func test_full_health_survives_in_an_instance():
	var part = PackedScene.new()
	var hurt = new_stats({health = 40})
	part.pack(hurt)
	hurt.free()
	ResourceSaver.save(part, "res://part.tscn")
	var instance = load("res://part.tscn").instantiate(PackedScene.GEN_EDIT_STATE_INSTANCE)
	var level = await new_scene("res://level.tscn", [instance])
	await type_in(level.get_node("Stats"), "health", 100)
	await save_and_close("res://level.tscn")
	same(loaded("res://level.tscn"), [100, 100])


func test_add_element_gives_a_row():
	# With the new row they fill a page: the editor leaks the buttons of unused rows.
	var profile = make("BoxerProfile", {rise_counts = range(1, 20)})
	var field = await field_of(profile, "rise_counts")
	await click_open(field)
	button("Add Element", field).pressed.emit()
	await frames(2)
	same(profile.rise_counts, PackedInt32Array(range(1, 20) + [0]))
	EditorInterface.inspect_object(null)


func test_create_node_hides_the_librarys_helpers():
	var dialog = await search_for("Arcade", await new_scene("res://helpers.tscn"))
	var offered = []
	for tree in editor_part("Tree", dialog):
		var item = tree.get_root()
		while item:
			offered.append(item.get_text(0))
			item = item.get_next_in_tree()
	check("ArcadeSave" in offered and "ArcadePluginStarter" not in offered, str(offered))
	dialog.hide()
	EditorInterface.close_scene()
	await frames(2)


func test_every_node_comes_from_create_node_and_survives_saving():
	var scripts = ProjectSettings.get_global_class_list().filter(
		func(each): return each.path.begins_with("res://addons/") and not "/editor/" in each.path
	)
	var types = kit_classes().filter(func(each): return ClassDB.is_parent_class(each, "Node"))
	types += scripts.map(func(each): return String(each["class"]))
	var root = await new_scene("res://all.tscn")
	for type in types:
		same(String((await create_node(type, root)).name), type)
	await save_and_close("res://all.tscn")
	same((await open_scene("res://all.tscn")).get_child_count(), types.size())
	EditorInterface.close_scene()
