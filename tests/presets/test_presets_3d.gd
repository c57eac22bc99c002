extends "test_presets.gd"

const METRES_A_PIXEL := 0.03


func _init():
	suffix = "3D"


func at(x, y = 0.0):
	return Vector3(x, 0.0, y) * METRES_A_PIXEL


func place_of(node):
	return Vector2(node.global_position.x, node.global_position.z) / METRES_A_PIXEL


func camera():
	return get_viewport().get_camera_3d()


func test_with_no_floor_nobody_falls_below_the_ground_or_stands_on_another():
	var fighters = [add("hero"), add("enemy"), add("enemy"), add("enemy", 200)]
	fighters[3].position.y = 2.0
	await frames(90)
	for fighter in fighters:
		near(fighter.position.y, 0.0, 0.05)


func test_they_stand_on_a_floor_below_them_or_around_their_feet():
	for top in [-2.0, 0.0, 0.5]:
		var fighters = [add("hero"), add("enemy")]
		var slab = make("StaticBody3D", {position = Vector3.UP * (top - 0.5)}, level)
		make("CollisionShape3D", {shape = make("BoxShape3D", {size = Vector3(30, 1, 30)})}, slab)
		await frames(60)
		for fighter in fighters:
			near(fighter.position.y, top, 0.05)
		check(not camera().ground.visible, "the lawn gives way")
		await win(fighters[0], fighters[1])
		level.free()


func test_the_keys_follow_a_camera_that_is_turned():
	var hero = add("hero")
	make("Camera3D", {rotation_degrees = Vector3(-90, 90, 0), position = Vector3.UP * 9}, level)
	await frames(2)
	same(await way_walked(hero, Hands.key.bind(KEY_W, true)), Vector2i.LEFT)


func test_a_light_of_the_level_wins():
	var shining = func():
		var lights = level.find_children("*", "Light3D", true, false)
		return lights.filter(func(light): return light.visible)
	for wait in [0, 5]:
		add("hero")
		await frames(wait)
		same(shining.call().size(), signi(wait))
		var own = make("DirectionalLight3D", {}, level)
		await frames(2)
		check(shining.call() == [own])
		level.free()


func test_the_light_outlasts_a_hero_and_passes_to_the_next():
	var hero = add("hero")
	make("Camera3D", {}, level)
	for life in 2:
		await frames(5)
		same(level.find_children("*", "Light3D", true, false).size(), 1)
		hero.stats.take_damage(100)
		await gone(hero)
		same(level.find_children("*", "Light3D", true, false).size(), 1)
		hero = add("hero")


func test_a_model_of_ones_own_flashes_and_gets_its_look_back():
	var enemy = add("enemy")
	var model = make("MeshInstance3D", {mesh = BoxMesh.new()}, enemy.get_node("Look"))
	for hit in 2:
		enemy.stats.take_damage(1)
		await frames(2)
	check(model.material_overlay != null)
	await frames(20)
	same([model.material_overlay, enemy.get_node("Look/Sprite").modulate], [null, Color.WHITE])
