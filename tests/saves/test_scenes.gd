extends "scene_case.gd"
## What a saved scene holds.


func test_states_places_variables_and_data_come_back():
	plan.add(camp, "Chest", "Node", {script = load(PARTS + "chest.gd")})
	start()
	stats_of("Camp/Grik").take_damage(40)
	var snag_node = level.get_node("Camp/Snag")
	snag_node.transform = Transform2D(0.3, Vector2(2, 1), 0.1, Vector2(0.1, 7))
	snag_node.velocity = Vector2(3, -4)
	snag_node.tuned = 9
	var pose = [snag_node.transform, snag_node.velocity]
	level.gold = 12
	level.get_node("Camp/Chest").coins = 0
	save.data = {day = 3}
	keep()
	same(restart_and_load(), [])
	snag_node = level.get_node("Camp/Snag")
	same([snag_node.transform, snag_node.velocity], pose)
	same([stats_of("Camp/Grik").health, level.gold, save.data], [60, 12, {"day": 3}])
	same([level.get_node("Camp/Chest").coins, snag_node.tuned], [0, 1])


func test_bodies_in_3d_come_back():
	var placed = Transform3D(Basis(), Vector3(1, 2, 3))
	var crate = plan.add(camp, "Crate", "RigidBody3D", {transform = placed, freeze = true})
	var runner = plan.add(camp, "Runner", "CharacterBody3D", {transform = placed})
	start()
	level.get_node("Camp/Crate").position.x = 5.0
	level.get_node("Camp/Crate").angular_velocity = Vector3.UP
	level.get_node("Camp/Runner").rotate_y(0.7)
	var facing = level.get_node("Camp/Runner").basis
	keep()
	crate.values.transform = Transform3D()
	runner.values.transform = Transform3D()
	restart_and_load()
	same(level.get_node("Camp/Crate").position, Vector3(5, 2, 3))
	same(level.get_node("Camp/Crate").angular_velocity, Vector3.UP)
	same(level.get_node("Camp/Runner").transform, Transform3D(facing, Vector3.ZERO))


func test_what_play_changed_after_the_save_is_undone():
	start()
	keep()
	level.get_node("Camp/Grik").position = Vector2(500, 5)
	stats_of("Camp/Grik").max_health = 7
	spawn()
	await frames()
	bring_back()
	same(
		[level.get_node("Camp/Grik").position, names_in("Camp")], [Vector2(10, 0), ["Grik", "Snag"]]
	)
	same(stats_of("Camp/Grik").max_health, 100)


func test_spawned_scenes_come_back_in_their_order_with_their_references():
	start()
	var first = spawn({colour = "red", position = Vector2(5, 5)})
	var second = spawn({friend = first})
	var carried = make_from(save.spawnable[0], {name = "Rider", colour = "blue"}, second)
	level.get_node("Camp").move_child(second, 1)
	level.party.assign([carried, level.get_node("Camp/Snag")])
	level.notes = {first: {"leader": second}}
	keep()
	start()
	var made = listen(save, ["spawned", "scene_loaded"])
	same(bring_back(), [])
	var children = level.get_node("Camp").get_children()
	same(children.map(func(each): return each.colour_at_ready), ["green", "green", "green", "red"])
	check(children[1].friend == children[3] and children[3].position == Vector2(5, 5))
	check(level.party == [children[1].get_node("Rider"), children[2]])
	check(level.notes == {children[3]: {"leader": children[1]}})
	check(children[3].get_instance_id() < children[1].get_instance_id(), "they take turns by age")
	same(made.map(func(each): return each[0]), ["spawned", "spawned", "spawned", "scene_loaded"])


func test_a_link_to_a_spawned_node_follows_it_through_a_load():
	start()
	level.player = spawn({name = "Player"})
	var lives = make("Lives", {name = "Lives", stats = stats_of("Camp/Player")}, level)
	keep()
	await frames()
	bring_back()
	check(level.player == level.get_node("Camp/Player") and lives.stats == stats_of("Camp/Player"))


func test_what_ready_has_just_spawned_stays_with_all_that_it_was_given():
	start()
	spawn({name = "Player"})
	spawn({name = "Fallen"}).free()
	stats_of("Camp/Player").take_damage(5)
	keep()
	start()
	var player = spawn({name = "Player", tuned = 4})
	spawn({name = "Fallen"})
	bring_back()
	check(level.get_node("Camp/Player") == player and stats_of("Camp/Player").health == 95)
	same(names_in("Camp"), ["Grik", "Snag", "Player"])


func test_tuning_that_a_spawner_gave_is_kept():
	start()
	var giant = save.spawnable[0].instantiate()
	giant.get_node("Stats").max_health = 300
	level.add_child(giant)
	keep()
	restart_and_load()
	same(stats_of("Goblin").max_health, 300)


func test_a_scene_that_is_not_listed_is_warned_of_and_never_made():
	start()
	spawn()
	keep()
	save.spawnable = []
	await refused(save.save_scene.bind(level, "user://other.json"), ["goblin.tscn", "Spawnable"])
	level.get_node("Camp/Goblin").add_to_group("not_saved")
	check(save.save_scene(level, "user://other.json"))
	start()
	save.spawnable = []
	same(bring_back(), ["Camp/Goblin", "Camp/Goblin/Stats"])
	same(names_in("Camp"), ["Grik", "Snag"])


func test_a_freed_node_stays_gone_also_if_a_spawned_one_takes_its_name():
	start()
	level.get_node("Camp/Snag").queue_free()
	keep()
	same([restart_and_load(), names_in("Camp")], [[], ["Grik"]])
	level.get_node("Camp/Grik").free()
	spawn({name = "Grik", colour = "red"})
	keep()
	restart_and_load()
	same([names_in("Camp"), level.get_node("Camp/Grik").owner], [["Grik"], null])


func test_a_freed_node_comes_back_with_its_links_and_connections():
	grik.values.merge({tuned = 7, unique_name_in_owner = true})
	plan.nodes[0].values.chief = ^"Camp/Grik"
	plan.add(plan.nodes[0], "Lives", "Lives", {stats = ^"../Camp/Grik/Stats"})
	plan.add(grik, "Rack", "WeaponRack", {wielder = ^"../../Snag/Stats"})
	plan.connections.append(["died", "Camp/Grik/Stats", ".", "_on_died", "Grik"])
	for freed in ["Camp/Grik", "Camp", "Camp/Grik/Stats"]:
		start()
		stats_of("Camp/Grik").take_damage(30)
		keep()
		level.get_node(freed).free()
		same(bring_back(), [], freed)
		var back = level.get_node("%Grik")
		same(
			[back.tuned, stats_of("Camp/Grik").health, names_in("Camp")], [7, 70, ["Grik", "Snag"]]
		)
		check(back.owner_at_ready == level and level.chief == back and level.first_goblin == back)
		check(level.get_node("Lives").stats == stats_of("Camp/Grik"), freed)
		check(back.get_node("Rack").wielder == stats_of("Camp/Snag"), freed)
		stats_of("Camp/Grik").take_damage(999)
		same(level.deaths, ["Grik"], freed)


func test_a_placed_node_that_play_moved_is_found():
	start()
	keep()
	var carrier = spawn({name = "Carrier"}, ".")
	level.get_node("Camp/Snag").reparent(carrier)
	level.get_node("Camp/Grik").name = "Chief"
	stats_of("Carrier/Snag").take_damage(1)
	check(save.save_scene(level, "user://moved.json"))
	await frames()
	same([bring_back(), names_in("Camp")], [[], ["Grik", "Snag"]])
	start()
	check(save.load_scene(level, "user://moved.json") and save.skipped.is_empty())
	same([names_in("Camp"), stats_of("Carrier/Snag").health], [["Chief"], 99])


func test_a_placed_node_that_was_taken_out_and_added_again_is_found():
	plan.add(plan.add(camp, "Banner", "Node2D"), "Health", "CombatStats")
	start()
	var banner = level.get_node("Camp/Banner")
	banner.get_node("Health").take_damage(3)
	level.get_node("Camp").remove_child(banner)
	level.add_child(banner)
	keep()
	same([restart_and_load(), level.get_node("Banner/Health").health], [[], 97])


func test_a_resource_that_the_scene_stores_in_a_variable_stays():
	var script = write("user://stored.gd", "extends Node\n@export_storage var cache: Resource")
	plan.add(camp, "Tool", "Node", {script = load(script), cache = filed(Curve.new(), "cache")})
	start()
	keep()
	check(restart_and_load() == [] and level.get_node("Camp/Tool").cache is Curve)


func test_a_save_as_the_level_is_freed_is_whole():
	start()
	level.saves_on_exit = PATH
	stats_of("Camp/Grik").take_damage(40)
	same([restart_and_load(), names_in("Camp")], [[], ["Grik", "Snag"]])
	same(stats_of("Camp/Grik").health, 60)


func test_a_part_of_a_scene_can_be_the_root():
	start()
	stats_of("Camp/Grik").take_damage(40)
	level.get_node("Camp/Snag").free()
	check(save.save_scene(level.get_node("Camp"), PATH))
	grik.name = "Renamed"
	start()
	check(save.load_scene(level.get_node("Camp"), PATH))
	same([names_in("Camp"), stats_of("Camp/Renamed").health], [["Renamed"], 60])


func test_a_level_made_in_code_needs_no_names():
	var build = func():
		var root = make("Node2D")
		return range(3).map(func(_each): return make("CombatStats", {}, make("Node2D", {}, root)))
	var fighters = build.call()
	save = make("ArcadeSave")
	fighters[1].take_damage(10)
	fighters[1].get_parent().position.x = 4.0
	check(save.save_scene(fighters[0].get_node("../.."), PATH))
	var twins = build.call()
	check(save.load_scene(twins[0].get_node("../.."), PATH) and save.skipped.is_empty())
	same([twins[0].health, twins[1].health, twins[1].get_parent().position.x], [100, 90, 4.0])
	fighters[0].get_parent().free()
	fighters[1].health = 100
	check(save.load_scene(fighters[1].get_node("../.."), PATH))
	same([fighters[1].health, fighters[2].health, save.skipped.size()], [90, 100, 1])


func test_a_variable_that_cannot_be_saved_is_named():
	start()
	level.notes = {sword = Weapon.new()}
	check(not save.save_scene(level, PATH) and '"sword"' in save.last_error, save.last_error)
	check(not FileAccess.file_exists(PATH))


func test_capture_takes_a_node_with_state_methods():
	plan.add(camp, "Chest", "Node", {script = load(PARTS + "chest.gd")})
	start()
	var states = save.capture(level)
	level.get_node("Camp/Chest").coins = 0
	check(save.restore(level, states) and level.get_node("Camp/Chest").coins == 3)
	level.get_node("Camp/Chest").is_locked = true
	check(save.restore(level, states) and Array(save.skipped) == ["Camp/Chest"])


func test_a_level_that_is_not_ready_is_refused():
	start()
	keep()
	var early = plan.save().instantiate()
	var results = []
	early.tree_entered.connect(func(): results.append(save.load_scene(early, PATH)))
	add_child(early)
	check(results == [false] and "_ready" in save.last_error, save.last_error)
