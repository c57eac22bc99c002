extends "preset_case.gd"
## In 2D. `test_presets_3d.gd` runs the same in 3D.


func test_keys_and_stick_move_the_hero_and_add_no_action():
	var actions = InputMap.get_actions()
	var hero = add("hero")
	var ways = {
		Vector2i.LEFT: [KEY_A, KEY_LEFT],
		Vector2i.RIGHT: [KEY_D, KEY_RIGHT],
		Vector2i.UP: [KEY_W, KEY_UP],
		Vector2i.DOWN: [KEY_S, KEY_DOWN],
	}
	for way in ways:
		for key in ways[way]:
			same(await way_walked(hero, Hands.key.bind(key, true)), way)
	same(await way_walked(hero, Hands.axis.bind(JOY_AXIS_LEFT_Y, -1.0)), Vector2i.UP)
	same(await way_walked(hero, Hands.axis.bind(JOY_AXIS_LEFT_X, 0.1)), Vector2i.ZERO)
	same(InputMap.get_actions(), actions)


func test_space_a_click_and_the_pad_swing_once_each_but_no_click_on_a_button():
	var hero = add("hero")
	var swings = listen(hero.get_node("Arm/Swing"), ["fired"])
	make("Button", {size = Vector2(80, 80)}, make("CanvasLayer"))
	var presses = [
		Hands.type.bind(KEY_SPACE),
		click.bind(Vector2(300, 300)),
		Hands.pad.bind(JOY_BUTTON_A),
		click.bind(Vector2(40, 40)),
	]
	var counts = []
	for press in presses:
		press.call()
		await frames(40)
		counts.append(swings.size())
	same(counts, [1, 2, 3, 3])


func test_named_actions_take_over():
	var hero = add("hero")
	hero.controls.left_action = &"ui_page_up"
	hero.controls.attack_action = &"ui_page_down"
	var swings = listen(hero.attack, ["fired"])
	same(await way_walked(hero, Hands.key.bind(KEY_A, true)), Vector2i.ZERO)
	same(await way_walked(hero, Hands.key.bind(KEY_PAGEUP, true)), Vector2i.LEFT)
	for key in [KEY_SPACE, KEY_PAGEDOWN]:
		Hands.type(key)
		await frames(40)
		same(swings.size(), int(key == KEY_PAGEDOWN))


func test_a_swing_turns_to_an_enemy_hurts_it_and_throws_it_back():
	var hero = add("hero")
	var enemy = add_dummy(-50)
	await frames(3)
	var bar = enemy.get_node("HealthBar")
	check(bar.visible and bar.ratio == 1.0, "a full bar shows")
	Hands.type(KEY_SPACE)
	await frames(7)
	check(hero.get_node("Arm/Blade").is_playing(), "the swing shows")
	await frames(25)
	same([enemy.stats.health, bar.value, hero.stats.health], [48, 48.0, 100])
	check(place_of(enemy).x < -70, "it is at %s" % place_of(enemy))
	check(level.get_children().any(func(child): return child is DamageNumber), "a number shows")


func test_a_hero_who_swings_wins_from_any_side():
	var hero = add("hero")
	for side in [Vector2.RIGHT, Vector2.UP, Vector2.LEFT, Vector2.DOWN]:
		await win(hero, add("enemy", side.x * 120, side.y * 120))


func test_an_enemy_warns_and_then_bites_from_any_side():
	for side in [Vector2.RIGHT, Vector2.UP, Vector2.LEFT, Vector2.DOWN]:
		var hero = add("hero")
		var enemy = add("enemy", side.x * 100, side.y * 100)
		await until(enemy.get_node("Alarm").is_visible, 2.0, "the warning")
		await frames(30)
		check(enemy.get_node("Arm/Danger").visible and hero.stats.health == 100, "time to flee")
		await frames(30)
		same([hero.stats.health, enemy.get_node("Arm/Danger").visible], [85, false])
		check(place_of(hero).dot(side) < -15, "he is thrown back")
		level.free()


func test_an_idle_hero_loses_and_the_view_stays_for_the_next():
	var hero = add("hero", 500, 300)
	add("enemy", 600, 300)
	await until(hero.stats.is_dead, 20.0, "his death")
	var view = camera()
	var last = place_of(view)
	var longest_step = 0.0
	for frame in 100:
		await frames()
		longest_step = maxf(longest_step, last.distance_to(place_of(camera())))
		last = place_of(camera())
	check(not is_instance_valid(hero), "he is removed")
	check(camera() == view and view.ground.visible and longest_step < 5.0, "the view stays")
	hero = add("hero")
	await frames(3)
	check(camera() == hero.get_node("Camera") and not is_instance_valid(view), "the next has it")


func test_a_hero_who_comes_as_the_last_one_falls_gets_the_view():
	var first = add("hero")
	await frames(2)
	first.stats.take_damage(100)
	var second = add("hero", 200)
	await gone(first)
	await frames(3)
	check(level.find_children("*", "Camera" + suffix, true, false) == [camera()])
	check(camera().hero == second)


func test_a_camera_of_the_level_wins_whenever_it_comes():
	for wait in [0, 5]:
		var hero = add("hero")
		await frames(wait)
		var own = make("Camera" + suffix, {process_callback = 0}, level)
		await frames(3)
		check(camera() == own and not hero.get_node("Camera/Ground").visible)
		hero.stats.take_damage(100)
		await gone(hero)
		check(camera() == own)
		level.free()


func test_the_hazard_hurts_both_teams_again_and_again():
	var fighters = [add("hero"), add_dummy(300)]
	for x in [0, 300]:
		var hazard = add("hazard", x)
		hazard.hit = hazard.hit.duplicate()
		hazard.hit.knock_back = 0.0
	await frames(90)
	same(fighters.map(func(each): return each.stats.max_health - each.stats.health), [24, 24])


func test_all_may_be_dropped_on_one_spot():
	var hero = add("hero")
	var enemy = add("enemy")
	add("hazard")
	await frames(30)
	check(place_of(hero).distance_to(place_of(enemy)) > 20, "they part")
	await win(hero, enemy)


func test_a_crowd_from_one_spot_spreads_out():
	var crowd = range(8).map(func(_index): return add("enemy"))
	await frames(60)
	for one in crowd:
		var others = crowd.filter(func(other): return other != one)
		check(others.all(func(other): return place_of(one).distance_to(place_of(other)) > 20))


func test_local_copies_fight_when_renamed_duplicated_and_saved():
	var hero = add("hero")
	var enemy = add("enemy", 100)
	hero.name = "Ann"
	remove_child(level)
	for copy in [hero, enemy]:
		copy.scene_file_path = ""
		for node in [copy] + copy.find_children("*"):
			node.owner = level
	var twin = enemy.duplicate()
	twin.name = "Twin"
	twin.position = at(-100)
	level.add_child(twin)
	for node in [twin] + twin.find_children("*", "", true, false):
		node.owner = level
	var scene = PackedScene.new()
	scene.pack(level)
	level.free()
	level = scene.instantiate()
	add_child(level)
	hero = level.get_node("Ann")
	twin = level.get_node("Twin")
	await until(twin.get_node("Alarm").is_visible, 2.0, "the twin's warning")
	await win(hero, twin)


func test_they_fight_on_without_their_art():
	var fighters = [add("hero"), add("enemy", 100)]
	await frames(2)
	for path in [
		"Look/Sprite", "Shadow", "Sounds", "HealthBar", "Arm/Blade", "Arm/Danger", "Camera"
	]:
		for fighter in fighters.filter(func(each): return each.has_node(path)):
			fighter.get_node(path).free()
	await until(func(): return fighters[0].stats.health < 100, 3.0, "a bite")
	await win(fighters[0], fighters[1])


func test_boxes_meet_those_with_default_layers_and_have_their_colours():
	var colours = {}
	for what in ["hero", "enemy", "hazard"]:
		for shape in add(what).find_children("*", "CollisionShape" + suffix):
			var box = shape.get_parent()
			same(box.collision_mask if "hit" in box else box.collision_layer, 1)
			same(colours.get_or_add(box.get_class(), shape.debug_color), shape.debug_color)
	same(colours.size(), 3)


func test_nothing_refers_to_a_folder_that_users_delete():
	for path in files(FOLDER, ".tscn") + files(FOLDER, ".tres"):
		for dependency in ResourceLoader.get_dependencies(path):
			check(FOLDER in dependency or "/arcade_kit/hud/" in dependency, dependency)


func test_one_who_is_spawned_on_another_steps_aside():
	var hero = add("hero")
	await frames(5)
	var enemy = add_dummy(0)
	await frames(40)
	check(place_of(hero).distance_to(place_of(enemy)) > 20, "they part")
