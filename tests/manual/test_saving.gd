extends "trees_case.gd"
## docs/guides/saving.md

const PATH := "user://game.json"


func level_scene(file = "level"):
	var hero = node("CharacterBody2D", {name = "Hero"}, [node("CombatStats")])
	var parts = [node("ArcadeSave"), hero]
	return saved(scripted("Node2D", "res://tests/recipes/saving/level.gd", {}, parts), file)


func health_of(creature):
	return creature.get_node("CombatStats").health


func test_a_level_comes_back_in_another_run():
	var scene = level_scene()
	var level = run(scene)
	check(not level.load_game(), "there is no file yet")
	level.get_node("Hero").position = Vector2(30, 40)
	level.get_node("Hero/CombatStats").take_damage(40)
	check(level.save_game())
	level.free()
	level = run(scene)
	check(level.load_game())
	same(
		[level.get_node("Hero").position, health_of(level.get_node("Hero"))], [Vector2(30, 40), 60]
	)


func test_a_damaged_file_is_restored_or_set_aside():
	var level = run(level_scene())
	var save = level.get_node("ArcadeSave")
	check(level.save_game() and level.save_game())
	level.get_node("Hero/CombatStats").take_damage(40)
	check(level.save_game())
	write(PATH, "{")
	check(not level.load_game() and not level.save_game() and save.last_error)
	check(save.has_backup(PATH) and save.restore_backup(PATH) and level.load_game())
	same(health_of(level.get_node("Hero")), 100)
	write(PATH, "{")
	check(save.set_aside(PATH) and level.save_game())


func test_gold_and_goblins_come_back_and_still_pay():
	var goblin = saved(node("Node2D", {name = "Goblin"}, [node("CombatStats")]), "goblin")
	var parts = [node("ArcadeSave", {spawnable = [goblin]}), node("Label")]
	var path = "res://tests/recipes/saving/camp.gd"
	var scene = saved(scripted("Node2D", path, {goblin_scene = goblin}, parts), "camp")
	var camp = run(scene)
	for x in 2:
		camp.spawn_goblin(Vector2(x, 0))
	camp.get_child(2).get_node("CombatStats").take_damage(100)
	camp.get_child(3).get_node("CombatStats").take_damage(30)
	check(camp.save.save_scene(camp, PATH))
	camp.free()
	camp = run(scene)
	check(camp.save.load_scene(camp, PATH))
	same([camp.get_node("Label").text, health_of(camp.get_child(3))], ["Gold: 10", 70])
	camp.get_child(3).get_node("CombatStats").take_damage(70)
	same(camp.get_node("Label").text, "Gold: 20")


func test_the_autoload_continues_in_the_level_that_was_saved():
	var cave = level_scene("cave")
	cave.take_over_path("res://cave.tscn")
	var autoload = make("Node", {script = load("res://tests/recipes/saving/slots.gd")})
	get_tree().change_scene_to_packed(cave)
	await get_tree().scene_changed
	get_tree().current_scene.get_node("Hero/CombatStats").take_damage(7)
	check(await autoload.autosave("cave"))
	get_tree().unload_current_scene()
	var save = make("ArcadeSave")
	var slot = save.list_saves(autoload.FOLDER)[0]
	check(await autoload.continue_game(slot))
	same(health_of(get_tree().current_scene.get_node("Hero")), 93)
	check(save.delete_save(slot.path))


func test_a_turn_is_undone_even_after_a_death():
	var hero = scripted("Node2D", "res://tests/recipes/saving/undo.gd", {}, [node("CombatStats")])
	add_child(hero)
	hero.get_node("CombatStats").take_damage(25)
	hero.begin_turn()
	hero.get_node("CombatStats").take_damage(100)
	hero.undo_turn()
	same(health_of(hero), 75)
