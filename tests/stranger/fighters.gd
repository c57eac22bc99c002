@tool
extends "docks_case.gd"
## Add Fighter.


func connections_in(scene):
	return scene.get_state().get_connection_count()


func test_fighters_are_added_with_undo_and_are_the_scenes_own():
	for dimension in ["2D", "3D"]:
		for kind in ["Hero", "Enemy", "Enemy", "Hazard"]:
			choose("%s %s" % [kind, dimension])
			await frames(2)
		var root = EditorInterface.get_edited_scene_root()
		var names = func(): return root.get_children().map(func(each): return String(each.name))
		same(
			[root.get_class(), names.call()],
			["Node" + dimension, ["Hero", "Enemy", "Enemy2", "Hazard"]]
		)
		check(root.get_node("Enemy").position != root.get_node("Enemy2").position, "on one spot")
		await press_undo()
		await press_undo()
		same(names.call(), ["Hero", "Enemy"])
		await press_undo(true)
		await press_undo(true)
		root.get_node("Enemy2/Arm/Jaws").hit.amount = 33
		DirAccess.make_dir_recursive_absolute(GAME)
		EditorInterface.save_scene_as(GAME + "fight.tscn", false)
		check_saved(dimension.to_lower())
		choose("Check Project")
		same(rows_of(part("Problems")), [])
		await clear_game()


func test_a_fighter_keeps_its_links_when_its_script_is_extended():
	choose("Hero 2D")
	await frames(2)
	DirAccess.make_dir_recursive_absolute(GAME)
	EditorInterface.save_scene_as(GAME + "fight.tscn", false)
	var hero = EditorInterface.get_edited_scene_root().get_node("Hero")
	await select_node(hero)
	editor_part("SceneTreeEditor", scene_dock())[0].emit_signal("rmb_pressed", Vector2.ZERO)
	var menu = editor_part("PopupMenu", scene_dock()).filter(func(each): return each.visible)[0]
	menu.hide()
	await pick(menu, "Extend Script...")
	editor_part("ScriptCreateDialog", scene_dock())[0].get_ok_button().pressed.emit()
	await frames(3)
	same(hero.get_script().resource_path, GAME + "hero.gd")
	var links = [hero.controls, hero.stats, hero.attack, hero.arm]
	same(links.map(hero.get_path_to), [^"Controls", ^"Stats", ^"Arm/Swing", ^"Arm"])
	EditorInterface.save_scene_as(GAME + "fight.tscn", false)
	EditorInterface.set_main_screen_editor("2D")
	await clear_game()


func check_saved(dimension):
	var presets = ["hero", "enemy", "enemy", "hazard"].map(
		func(kind): return load("%s%s_%s.tscn" % [PRESETS, kind, dimension])
	)
	var scene = ResourceLoader.load(GAME + "fight.tscn", "", ResourceLoader.CACHE_MODE_IGNORE)
	same(
		connections_in(scene), presets.reduce(func(sum, each): return sum + connections_in(each), 0)
	)
	var level = scene.instantiate()
	var original = presets[1].instantiate()
	var bites = [level.get_node("Enemy2"), level.get_node("Enemy"), original].map(
		func(enemy): return enemy.get_node("Arm/Jaws").hit.amount
	)
	same(bites, [33, 15, 15])
	same(level.get_node("Enemy2").find_children("*").size(), original.find_children("*").size())
	check(level.get_node("Hero/Arm/Swing").hitbox == level.get_node("Hero/Arm/Sword"))
	level.free()
	original.free()
