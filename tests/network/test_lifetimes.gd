extends "network_case.gd"
## Creatures and their parts that come and go.


func _with_spawner(level):
	var spawner = make("MultiplayerSpawner", {name = "Spawner", spawn_path = ^".."}, level)
	spawner.spawn_function = func(title): return creature(null, title)


## As in a level's scene.
func with_placed(level):
	var machine = level.get_parent()
	machine.remove_child(level)
	for title in ["Slime", "Bat"]:
		creature(level, title, {free_after_death = 0.1}).owner = level
	machine.add_child(level)


## The editor's binary complains of a node that is freed in its own signal.
func _without_panic(action):
	var logged = await provoke(action)
	same(logged.filter(func(entry): return "while a signal" not in entry), [])


func spawn(title):
	return server.get_node("Spawner").spawn(title).get_node("Stats")


## Returns the story of all that are spawned on the client from now on.
func _story_of(client):
	var story = []
	client.get_node("Spawner").spawned.connect(Readings.listen.bind(client, story))
	return story


func test_a_hit_in_the_frame_of_a_spawn_is_heard():
	add_machine(1, _with_spawner)
	spawn("First")
	var client = await join(GUEST, _with_spawner)
	var story = _story_of(client)
	spawn("Slime").take_damage(30)
	await frames(ROUND_TRIP)
	same(story[0], ["Slime/Stats", "damaged", 30, null, false])
	same(Readings.of(client), Readings.of(server))


func test_a_killing_blow_is_heard_before_the_spawner_takes_the_creature():
	add_machine(1, _with_spawner)
	var client = await join(GUEST, _with_spawner, 5)
	var story = _story_of(client)
	var victims = [spawn("Queued"), spawn("Freed")]
	await frames(20)
	victims[0].died.connect(victims[0].get_parent().queue_free)
	victims[1].died.connect(victims[1].get_parent().free)
	victims[0].take_damage(500, victims[1].get_parent())
	await _without_panic(victims[1].take_damage.bind(500))
	await frames(20)
	var kills = story.filter(func(entry): return entry[1] == "killed")
	same(kills, [["Queued/Stats", "killed", "Freed"], ["Freed/Stats", "killed", null]])
	same(client.get_child_count(), 1)


func test_a_new_creature_with_an_old_ones_name_starts_fresh():
	add_machine(1, _with_spawner)
	var old = spawn("Slime")
	var client = await join(GUEST, _with_spawner)
	old.take_damage(500)
	old.get_parent().free()
	spawn("Slime").take_damage(5)
	await frames(10)
	same(client.get_node("Slime/Stats").health, 95)


func test_hits_on_a_creature_that_the_client_has_freed_are_dropped():
	var client = await start(with_placed, 5)
	server.get_node("Slime/Stats").take_damage(10, server.get_node("Bat"))
	server.get_node("Bat/Stats").take_damage(10, server.get_node("Slime"))
	var heard = listen(client.get_node("Bat/Stats"), ["damaged"])
	client.get_node("Slime").free()
	await frames(20)
	same(heard, [["damaged", 10, null, false]])
	creature(client, "Slime")
	same(client.get_node("Slime/Stats").health, 90)


func test_a_placed_creature_that_the_server_frees_goes_for_all_also_late_joiners():
	add_machine(1, with_placed)
	server.get_node("Slime/Stats").take_damage(500)
	await frames(20)
	var client = await join(GUEST, with_placed)
	same([client.has_node("Slime"), client.has_node("Bat")], [false, true])
	server.get_node("Bat/Stats").take_damage(500)
	await frames(20)
	var late = await join(8, with_placed)
	same(
		[client.has_node("Bat"), late.has_node("Bat"), late.has_node("Slime")],
		[false, false, false]
	)


func _replaced(level, scene = ""):
	var machine = level.get_parent()
	level.free()
	var fresh = make("Node2D", {name = "Level", scene_file_path = scene}, machine)
	with_placed(fresh)
	return fresh


func test_a_level_may_be_loaded_again_by_either_side_first():
	var client = await start(with_placed)
	for is_server_first in [true, false]:
		server.get_node("Slime").free()
		server.get_node("Bat/Stats").take_damage(30)
		await frames(10)
		if is_server_first:
			server = _replaced(server)
			await frames(10)
		client = _replaced(client)
		await frames(10)
		if not is_server_first:
			server = _replaced(server)
		server.get_node("Slime/Stats").take_damage(5)
		await frames(10)
		check(client.get_node("Slime").visible and client.get_node("Slime").can_process())
		same(
			[Readings.of(client), client.get_node("Slime/Stats").health], [Readings.of(server), 95]
		)


func test_a_client_may_load_its_level_before_the_server():
	add_machine(1, func(level): make("CombatSync", {}, make("Node", {}, level)))
	var client = await join(GUEST, with_placed)
	client.get_node("Slime/Stats").take_damage(50)
	with_placed(server)
	server.get_node("Slime/Stats").take_damage(5)
	await frames(ROUND_TRIP)
	same(client.get_node("Slime/Stats").health, 95)


func test_parts_made_in_code_need_no_names_and_may_come_late():
	var client = await start(with_placed)
	var pools = []
	for level in [server, client]:
		var body = make("Node2D", {name = "Hero"}, level)
		pools.append([make("CombatPool", {}, body), make("CombatPool", {}, body)])
		await frames(2)
		make("CombatSync", {}, body)
		await frames(2)
		pools.back().append(make("CombatPool", {}, body))
	for index in 3:
		pools[0][index].value = index + 1.0
	await frames(ROUND_TRIP)
	same(pools[1].map(func(each): return each.value), [1.0, 2.0, 3.0])


func test_a_creature_may_get_its_name_late_and_one_with_none_is_warned_of():
	var client = await start(with_placed)
	var bodies = []
	var add = func():
		for level in [server, client]:
			bodies.append(make("Node2D", {}, level))
			make("CombatStats", {name = "Stats"}, bodies.back())
			make("CombatSync", {}, bodies.back())
		await frames(ROUND_TRIP)
	await refused(add, ["CombatSync", "@Node2D@", "same name"])
	for body in bodies:
		body.name = "Hero"
	server.get_node("Hero/Stats").take_damage(5)
	await frames(ROUND_TRIP)
	same(client.get_node("Hero/Stats").health, 95)


func test_a_pooled_creature_is_synced_again():
	var client = await start(with_placed)
	var bodies = [server.get_node("Bat"), client.get_node("Bat")]
	for body in bodies:
		body.get_parent().remove_child(body)
	await frames(ROUND_TRIP)
	bodies[0].get_node("Stats").health = 44
	client.add_child(bodies[1])
	server.add_child(bodies[0])
	await frames(ROUND_TRIP)
	same(client.get_node("Bat/Stats").health, 44)


func test_without_its_sync_a_creature_is_its_own_again():
	var client = await start(with_placed)
	var stats = client.get_node("Bat/Stats")
	client.get_node("Bat").get_child(-1).free()
	await frames(2)
	server.get_node("Bat/Stats").take_damage(50)
	stats.take_damage(1)
	await frames(ROUND_TRIP)
	same([stats.health, stats.replica], [99, false])


func test_one_sync_in_a_level_covers_all_that_come():
	var client = await start(func(level): make("CombatSync", {}, level))
	for level in [server, client]:
		make("CombatStats", {name = "Stats"}, make("Node2D", {name = "Bat"}, level))
	server.get_node("Bat/Stats").take_damage(5)
	await frames(2 * ROUND_TRIP)
	same(client.get_node("Bat/Stats").health, 95)


func test_a_clients_handler_may_free_the_creature_or_its_whole_machine():
	var client = await start(with_placed)
	client.get_node("Bat/Stats").damaged.connect(client.get_node("Bat").free.unbind(3))
	client.get_node("Slime/Stats").damaged.connect(client.free.unbind(3))
	for title in ["Bat", "Bat", "Slime", "Slime"]:
		server.get_node(title + "/Stats").take_damage(5)
	await _without_panic(frames.bind(ROUND_TRIP))
	check(not is_instance_valid(client))


func test_a_client_that_loads_its_level_after_the_server_has_freed_a_creature_does_not_see_it():
	var client = await start(with_placed)
	server = _replaced(server)
	await frames(5)
	server.get_node("Slime").free()
	await frames(5)
	client = _replaced(client)
	await frames(2)
	same([client.get_node("Slime").visible, client.get_node("Slime").can_process()], [false, false])


func test_a_placed_creature_that_is_removed_and_freed_later_goes():
	var client = await start(with_placed)
	var slime = server.get_node("Slime")
	server.remove_child(slime)
	await frames(30)
	check(client.has_node("Slime"))
	slime.free()
	await frames(ROUND_TRIP)
	check(not client.has_node("Slime"))


func test_what_both_sides_set_up_as_it_spawns_changes_only_once():
	var heard = []
	var with_gear = func(level):
		_with_spawner(level)
		level.get_node("Spawner").spawn_function = func(title):
			var gear = {starting_upgrades = [upgrade(&"ring", {tags = [&"rich"]})]}
			var body = creature(null, title, {}, {Gear = ["CombatLoadout", gear]})
			body.ready.connect(body.get_node("Stats").set.bind(&"max_health", 200))
			heard.append(listen(body.get_node("Stats"), ["tag_changed", "health_changed"]))
			return body
	await start(with_gear)
	spawn("First")
	await frames(10)
	spawn("Second")
	await frames(10)
	same([heard[1], heard[3], heard[3].size()], [heard[0], heard[2], 2])


func test_a_creature_is_freed_only_in_the_level_that_the_server_has():
	var client = await start(with_placed)
	server = _replaced(server, "res://second.tscn")
	await frames(5)
	server.get_node("Slime").free()
	await frames(5)
	check(client.has_node("Slime"))
	client = _replaced(client, "res://second.tscn")
	await frames(2)
	check(not client.has_node("Slime"))
