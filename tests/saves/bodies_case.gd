extends "scene_case.gd"
## A hero, a coin and a lift, in either dimension.

var dimension
var home
var away
var touches = []


func _init(suffix):
	super()
	dimension = suffix
	home = Vector2.ZERO if dimension == "2D" else Vector3.ZERO
	away = Vector2(90, 0) if dimension == "2D" else Vector3(90, 0, 0)


func add_solid(title, type, position):
	var shape = CircleShape2D.new() if dimension == "2D" else SphereShape3D.new()
	var solid = plan.add(plan.nodes[0], title, type + dimension, {position = position})
	plan.add(
		solid, "Shape", "CollisionShape" + dimension, {shape = filed(shape, title + dimension)}
	)


func watch(coin):
	coin.body_entered.connect(touches.append)


func test_no_area_finds_a_body_where_it_was_before_the_load():
	add_solid("Hero", "CharacterBody", home)
	add_solid("Coin", "Area", away)
	start()
	await frames(3)
	keep()
	watch(level.get_node("Coin"))
	level.get_node("Hero").position = away
	await frames(4)
	level.get_node("Coin").free()
	save.spawned.connect(watch)
	bring_back()
	await frames(4)
	same(touches.size(), 1, "only before the load:")
	level.get_node("Hero").position = away
	await frames(4)
	same(touches.size(), 2, "the coin that came back was announced:")


func test_a_lift_is_at_its_place_at_once_and_stays_there():
	add_solid("Lift", "AnimatableBody", home)
	start()
	level.get_node("Lift").position = away
	await frames(4)
	keep()
	start()
	await frames(4)
	bring_back()
	var lift = level.get_node("Lift")
	for frame in 4:
		same([lift.position, lift.sync_to_physics], [away, true])
		await frames()


func test_a_load_in_a_physics_signal_answers_at_once_and_follows_in_that_frame():
	add_solid("Hero", "CharacterBody", home)
	add_solid("Coin", "Area", -away)
	add_solid("Spikes", "Area", away)
	start()
	save.data = {"gold": 3}
	keep()
	save.data = {}
	level.get_node("Coin").free()
	var story = []
	var on_touch = func(_body):
		story.append(save.load_scene(level, "user://missing.json"))
		story.append_array([save.load_scene(level, PATH), save.data, Engine.get_physics_frames()])
	level.get_node("Spikes").body_entered.connect(on_touch)
	save.scene_loaded.connect(func(): story.append(Engine.get_physics_frames() - story.pop_back()))
	level.get_node("Hero").position = away
	await frames(6)
	same(story, [false, true, {"gold": 3}, 0])
	same([level.get_node("Hero").position, level.has_node("Coin")], [home, true])


func test_a_load_in_physics_process_does_not_wait():
	add_solid("Hero", "CharacterBody", home)
	start()
	keep()
	await get_tree().physics_frame
	level.get_node("Hero").position = away
	bring_back()
	same(level.get_node("Hero").position, home)
