@tool
extends "docks_case.gd"
## Follows docs/getting-started.md, one function for each of its sections, and takes its pictures.

const PLAYER := "res://tests/stranger/first_fight_player.gd"
const CRATE_SCRIPT := "res://tests/recipes/getting_started/crate.gd"
const RUN_ARGUMENTS := "editor/run/main_run_args"
const PAGE_LENGTH := "interface/inspector/max_array_dictionary_items_per_page"

var level


func test_the_steps_of_getting_started():
	await wait_for(EditorInterface.is_plugin_enabled.bind("arcade_kit"), "the plugin's start")
	var usual_arguments = ProjectSettings.get_setting(RUN_ARGUMENTS)
	ProjectSettings.set_setting(RUN_ARGUMENTS, "--headless --fixed-fps 60")
	for section in [start_a_fight, toughen_the_slime, add_a_burn, build_a_crate, add_a_script]:
		if faults.is_empty():
			await section.call()
	ProjectSettings.set_setting(RUN_ARGUMENTS, usual_arguments)
	await clear_game()


func start_a_fight():
	EditorInterface.set_main_screen_editor("2D")
	button("2D Scene", scene_dock()).pressed.emit()
	await frames(2)
	level = EditorInterface.get_edited_scene_root()
	var add_fighter = button("Add Fighter", editor_part("CanvasItemEditor")[0])
	var menu = editor_part("PopupMenu", add_fighter)[0]
	await pick(menu, "Hero 2D")
	await pick(menu, "Enemy 2D")
	if takes_shots():
		add_fighter.pressed.emit()
		await shot("start_add_fighter", [Rect2(0, 0, 1150, 540)])
		menu.hide()
	same([level.get_node("Hero/Stats").team, level.get_node("Enemy/Stats").team], [1, 2])
	same(await play("fight"), {bite = 15, hits = [12, 12, 12, 12, 12]})


func toughen_the_slime():
	var stats = await select("Enemy/Stats")
	await set_number(stats, "max_health", 100)
	await pick_resource(row_of(stats, "defence"), "CombatDefence")
	await click_open(row_of(stats, "defence"))
	await set_number(stats.defence, "armour", 4)
	await shot_of_docks("start_stats", 268)
	same((await play("fight")).hits, [8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8])


func add_a_burn():
	# The editor leaks the buttons of a page's unused rows.
	var settings = EditorInterface.get_editor_settings()
	var page_length = settings.get_setting(PAGE_LENGTH)
	settings.set_setting(PAGE_LENGTH, 1)
	var sword = await select("Hero/Arm/Sword")
	await click_open(row_of(sword, "hit"))
	var statuses = row_of(sword.hit, "statuses")
	await click_open(statuses)
	button("Add Element", statuses).pressed.emit()
	await frames(3)
	await pick_resource(editor_part("EditorPropertyResource", statuses)[0], "Quick Load...")
	await quick_open("burn.tres")
	await shot_of_docks("start_burn", 645)
	await instantiate("combat_status_icons.tscn", "Enemy")
	level.get_node("Enemy/CombatStatusIcons").position.y = -80
	settings.set_setting(PAGE_LENGTH, page_length)
	await watch_the_combat_tab()


func watch_the_combat_tab():
	var tab = await open_combat_tab()
	var found = await play("burn", tab)
	same(found, {one_hit = [8, 3, 3, 3], icons = [1, 0], strongest_tick = 9})
	var rows = rows_of(tab.get_node("%Hits")).map(func(row): return " | ".join(row.slice(1)))
	for row in [
		"hit | Hero | Sword | Enemy | 12 - 4 armour = 8 physical; 92 left; has burn",
		"hit | Hero | burn | Enemy | 3 fire; 89 left",
	]:
		check(row in rows, "%s is not among %s" % [row, rows])
	editor_part("EditorBottomPanel")[0].current_tab = -1


func build_a_crate():
	var crate = await create_node("Sprite2D", level)
	crate.name = "Crate"
	await select("Crate")
	await pick_resource(row_of(crate, "texture"), "Quick Load...")
	await quick_open("planks.png")
	crate.position = level.get_node("Hero").position + Vector2(-100, -20)
	var stats = await create_node("CombatStats", crate)
	await set_number(stats, "max_health", 30)
	await set_number(stats, "team", 2)
	var hurtbox = await create_node("CombatHurtbox2D", crate)
	var shape = await create_node("CollisionShape2D", hurtbox)
	await pick_resource(row_of(shape, "shape"), "RectangleShape2D")
	await instantiate("combat_health_bar.tscn", "Crate")
	await select("Crate/CombatStats")
	await shot_of_docks("start_crate", 230)


func add_a_script():
	var path = store("crate.gd", FileAccess.get_file_as_string(CRATE_SCRIPT))
	level.get_node("Crate").set_script(load(path))
	var expected = {after_the_slime = 30, hits = [12, 12, 12], bar = [false, true], healed = 50}
	same(await play("crate"), expected)
	choose("Check Project")
	same(rows_of(part("Problems")), [])
	shot_of_the_game()


## Saves the scene and runs it, with a bot at the keys. Returns what the bot saw.
func play(task, combat_tab = null):
	DirAccess.make_dir_recursive_absolute(GAME)
	EditorInterface.save_scene_as(GAME + "fight.tscn", false)
	var path = store("played.tscn", build("Player", "Node", {script = load(PLAYER)}))
	EditorInterface.play_custom_scene(path)
	if combat_tab:
		var creatures = combat_tab.get_node("%Creatures")
		await wait_for(func(): return rows_of(creatures).size() == 2, "the tab's first report")
	store("task", task)
	await wait_for(func(): return FileAccess.file_exists(GAME + "seen"), task)
	if combat_tab:
		var hits = combat_tab.get_node("%Hits")
		var has_last_row = func(): return "9 fire" in str(rows_of(hits))
		await wait_for(has_last_row, "the tab's last report")
		await shot_of_bottom_panel("start_combat_tab", combat_tab, 390)
	EditorInterface.stop_playing_scene()
	var seen = str_to_var(FileAccess.get_file_as_string(GAME + "seen"))
	for file in ["task", "seen"]:
		DirAccess.remove_absolute(GAME + file)
	return seen


## Selects a node, and folds the other children of the root.
func select(path):
	var node = level.get_node(path)
	var tree = editor_part("Tree", editor_part("SceneTreeEditor", scene_dock())[0])[0]
	for item in tree.get_root().get_children():
		item.collapsed = not path.begins_with(item.get_text(0))
	await select_node(node)
	return node


func instantiate(file, parent):
	await select(parent)
	press_in_scene_dock("Instantiate a scene file")
	await quick_open(file)


## The Scene dock beside the Inspector, which is widened to show whole names.
func shot_of_docks(title, height):
	if not takes_shots():
		return
	var inspector = EditorInterface.get_inspector()
	inspector.custom_minimum_size.x = 400
	scene_dock().custom_minimum_size = Vector2(300, height)
	await frames(5)
	var areas = [scene_dock(), editor_part("InspectorDock")[0]].map(
		func(dock): return Rect2(dock.global_position, Vector2(dock.size.x, height)).grow(6)
	)
	await shot(title, areas)
	inspector.custom_minimum_size.x = 0
	scene_dock().custom_minimum_size = Vector2.ZERO


## Not through the editor, which needs a window manager to show the game's window.
func shot_of_the_game():
	if takes_shots():
		store("task", "crate")
		var arguments = ["--path", ProjectSettings.globalize_path("res://"), GAME + "played.tscn"]
		arguments += ["--audio-driver", "Dummy", "--disable-render-loop", "--fixed-fps", "60"]
		same(OS.execute(OS.get_executable_path(), arguments), 0)
