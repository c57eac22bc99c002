extends "random_fight.gd"
## What a client hears.


func test_in_random_fights_a_client_hears_what_the_server_did_and_ends_with_its_values():
	var client = await start(build, 3)
	var stories = [[], []]
	Readings.listen(server, server, stories[0])
	Readings.listen(client, client, stories[1])
	for frame in 20_000 if long else 1200:
		while randf() < 0.3:
			play()
		await frames()
	await frames(600)
	same(Readings.of(client), Readings.of(server))
	same_stories(stories[1], stories[0])
	var kinds = stories[0].map(func(entry): return entry[1])
	same(Readings.EVENTS.filter(func(event): return event not in kinds), [])


func test_a_killing_blow_comes_in_the_servers_order_with_its_direction():
	var client = await start(build)
	var names = EVENTS + ["health_changed", "hit_resolved"]
	var heard = [server, client].map(
		func(level): return listen(level.get_node("Slime/Stats"), names)
	)
	var slime = server.get_node("Slime/Stats")
	slime.attributes = {}
	slime.take_hit(hit(10, {statuses = [SLOW], knock_back = 100.0}), server.get_node("Hero"))
	await frames(2)
	var push = client.get_node("Slime/Stats").get_knock_back()
	check(push.length() > 80.0 and push.normalized().is_equal_approx(Vector2(0.6, 0.8)))
	slime.take_damage(500, server.get_node("Hero"), true)
	await frames(ROUND_TRIP)
	same(names_of(heard[1]), names_of(heard[0]))
	var result = heard[1].back()[1]
	same([result.source, result.critical, result.killed], [client.get_node("Hero"), true, true])
	near(result.direction.distance_to(Vector2(0.6, 0.8)), 0.0, 0.001)
	same(result.position, Vector2(60, 80))


func test_a_hitbox_hits_once_and_the_client_names_its_own_nodes_and_resources():
	var with_lava = func(level):
		creature(level, "Hero")
		make("res://addons/arcade_kit/samples/arena/lava.tscn", {collision_mask = 1}, level)
	add_machine(1, with_lava)
	var client = await join(GUEST, with_lava)
	var heard = [server, client].map(
		func(level): return listen(level.get_node("Hero/Stats"), ["hit_resolved"])
	)
	await frames(45)
	same(heard[1].size(), heard[0].size())
	var result = heard[1][0][1]
	var lava = client.get_node("Lava")
	check([result.hitbox, result.source, result.hit] == [lava, lava, lava.hit])
	same(result.hurtbox, client.get_node("Hero/Hurtbox"))
	same(client.get_node("Hero/Stats").get_statuses()[0], BURN)


func test_a_filter_runs_on_the_server_alone():
	var client = await start(build)
	var calls = []
	for level in [server, client]:
		level.get_node("Hero/Stats").hit_filter = func(copy, _source):
			calls.append(level)
			copy.amount = 40
	var heard = listen(client.get_node("Hero/Stats"), ["hit_resolved"])
	server.get_node("Hero/Stats").take_hit(hit(1))
	await frames(ROUND_TRIP)
	var result = heard[0][1]
	same([calls, result.hit.amount, result.absorbed, result.lost], [[server], 40, 15, 25])


func test_a_death_that_a_handler_undoes_is_heard():
	var client = await start(build)
	var stats = server.get_node("Hero/Stats")
	stats.died.connect(stats.revive)
	var heard = listen(client.get_node("Hero/Stats"), ["died", "revived"])
	stats.take_damage(500)
	stats.health = 0
	await frames(ROUND_TRIP)
	same(names_of(heard), ["died", "revived", "died", "revived"])


func test_endless_kinds_of_hit_are_all_heard_and_a_late_joiner_gets_few():
	var client = await start(build)
	var stats = server.get_node("Slime/Stats")
	stats.attributes = {}
	stats.max_health = 1_000_000
	stats.apply_status(status(&"curse", {seconds = 0.0, speed_factor = 0.5}))
	var heard = listen(client.get_node("Slime/Stats"), ["hit_resolved"])
	for frame in 90:
		for count in 100:
			stats.take_damage(randf())
		await frames()
	await frames(ROUND_TRIP)
	same([heard.size(), Readings.of(client)], [9000, Readings.of(server)])
	var before = wire_of(server).sent_bytes
	var late = await join(8, build)
	same(Readings.of(late), Readings.of(server))
	check(wire_of(server).sent_bytes - before < 200_000 and wire_of(server).largest_packet < 9000)


func test_a_plants_meal_is_heard_with_its_credit():
	var with_plant = func(level):
		make("GameClock", {name = "Clock", auto_advance = false}, level)
		make("PlantAreaOfEffect", {name = "Plant", effect_type = "eat"}, level)
		creature(level, "Snail", {kind = "animal"})
	var client = await start(with_plant)
	var heard = listen(client.get_node("Snail/Stats"), ["died", "killed"])
	for level in [client, server]:
		level.get_node("Clock").advance_minutes(60)
	await frames(ROUND_TRIP)
	check(heard == [["died"], ["killed", client.get_node("Plant")]], str(heard))
