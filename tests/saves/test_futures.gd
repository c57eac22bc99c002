extends "scene_case.gd"
## After a load, the same things happen in the same frames.


func add_box(parent, type, values):
	var box = (
		goblin.add(parent, type, type, values)
		if parent in goblin.nodes
		else plan.add(parent, type, type, values)
	)
	var outline = {shape = filed(make("CircleShape2D", {radius = 20.0}), "circle")}
	(goblin if parent in goblin.nodes else plan).add(box, "Shape", "CollisionShape2D", outline)
	return box


func story(seconds):
	var told = []
	var began = Engine.get_physics_frames()
	var tell = func(result):
		var source = result.source.colour if result.source else null
		var frame = Engine.get_physics_frames() - began
		told.append([frame, result.target.get_parent().colour, source, result.lost, result.killed])
	var all_stats = level.find_children("*", "CombatStats", true, false)
	all_stats.map(func(stats): stats.hit_resolved.connect(tell))
	await frames(int(seconds * 60))
	all_stats.filter(is_instance_valid).map(func(stats): stats.hit_resolved.disconnect(tell))
	return told


## In a new start, and in the same one after play has gone on.
func check_future(seconds, what = ""):
	keep()
	var expected = await story(seconds)
	check(expected.size() > 0, what + ": nothing happened")
	bring_back()
	same(await story(seconds), expected, what + " in the same level")
	restart_and_load()
	same(await story(seconds), expected, what + " in a new level")


func test_a_repeating_hitbox_keeps_its_beat_whenever_it_is_saved():
	add_box(goblin.nodes[0], "CombatHurtbox2D", {})
	var hit = filed(make("CombatHit", {amount = 1, max_amount = 4}), "lava")
	add_box(plan.nodes[0], "CombatHitbox2D", {hit = hit, repeat_seconds = 0.1})
	for wait in range(5, 13):
		start()
		spawn({colour = "red"})
		await frames(wait)
		await check_future(0.5, "after %d frames" % wait)


func test_a_swing_is_not_dealt_twice_and_a_kill_keeps_its_credit():
	var burn = make("CombatStatus", {id = &"burn", tick_hit = make("CombatHit", {amount = 30})})
	var hit = filed(make("CombatHit", {amount = 20, statuses = [burn]}), "sword")
	add_box(goblin.nodes[0], "CombatHurtbox2D", {})
	add_box(goblin.nodes[0], "CombatHitbox2D", {hit = hit, active = false})
	start()
	spawn({colour = "gone", position = Vector2(900, 0)})
	var attacker = spawn({colour = "red", position = Vector2(500, 0)})
	spawn({colour = "blue", position = Vector2(510, 0)})
	level.get_node("Camp/Goblin").free()
	attacker.get_node("CombatHitbox2D").activate(0.5)
	await frames(6)
	await check_future(3.2)
	bring_back()
	var told = await story(3.2)
	same([told.size(), told[-1].slice(1)], [3, ["blue", "red", 20, true]])


func test_a_homing_shot_keeps_its_target_in_a_space_that_the_kit_made():
	add_box(goblin.nodes[0], "CombatHurtbox2D", {})
	var numbers = {hit = CombatHit.new(), homing = 300.0, speed = 200.0, seconds = 4.0}
	var bolt = filed(make("CombatProjectile", numbers), "bolt")
	goblin.add(goblin.nodes[0], "Bolt", "CombatAbility", {projectile = bolt})
	start()
	var target = spawn({colour = "red", position = Vector2(10, 300)})
	level.get_node("Camp/Grik/Bolt").try_use(target)
	await frames(10)
	target.position.x = -150.0
	await frames(2)
	await check_future(3.0)


func test_godots_generator_rolls_on_the_same():
	start()
	keep()
	var rolls = [randi(), randf()]
	restart_and_load()
	same([randi(), randf()], rolls)


func test_a_timer_and_an_animation_go_on():
	var swing = Animation.new()
	swing.track_set_path(swing.add_track(Animation.TYPE_VALUE), "Grik:tuned")
	swing.value_track_set_update_mode(0, Animation.UPDATE_DISCRETE)
	swing.track_insert_key(0, 0.0, 5)
	swing.track_insert_key(0, 0.5, 1)
	var library = AnimationLibrary.new()
	library.add_animation(&"swing", swing)
	plan.add(camp, "Moves", "AnimationPlayer", {"libraries/": filed(library, "moves")})
	plan.add(camp, "Clock", "Timer", {wait_time = 2.0})
	start()
	check(save.save_scene(level, "user://before.json"))
	level.get_node("Camp/Moves").play(&"swing")
	level.get_node("Camp/Clock").start()
	await frames(20)
	keep()
	var future = func():
		var seen = []
		for frame in 130:
			seen.append([level.get_node("Camp/Grik").tuned, level.get_node("Camp/Clock").time_left])
			await frames()
		return seen
	var expected = await future.call()
	restart_and_load()
	same(await future.call(), expected)
	bring_back()
	check(save.load_scene(level, "user://before.json"))
	same([level.get_node("Camp/Grik").tuned, level.get_node("Camp/Clock").is_stopped()], [1, true])


func test_a_body_that_stood_is_on_the_floor_at_once():
	var circle = filed(CircleShape2D.new(), "feet")
	goblin.add(goblin.nodes[0], "Feet", "CollisionShape2D", {shape = circle})
	var ground = plan.add(camp, "Ground", "StaticBody2D", {position = Vector2(0, 30)})
	plan.add(ground, "Top", "CollisionShape2D", {shape = filed(WorldBoundaryShape2D.new(), "flat")})
	start()
	for frame in 10:
		await get_tree().physics_frame
		level.get_node("Camp/Grik").velocity = Vector2(0, 300)
		level.get_node("Camp/Grik").move_and_slide()
	var place = level.get_node("Camp/Grik").position
	keep()
	restart_and_load()
	same(
		[level.get_node("Camp/Grik").is_on_floor(), level.get_node("Camp/Grik").position],
		[true, place]
	)
