extends "network_case.gd"
## Shots, rays and bursts on a client.

const SPACE := ["landed", "ended", "traced", "blasted"]

var bolt = make("CombatProjectile", {id = &"bolt", hit = hit(10)})


func build(level):
	make("CombatSpace2D", {name = "Space"}, level)
	var parts = {Bolt = ["CombatAbility", {projectile = bolt}]}
	creature(level, "Hero", {team = 1}, parts).set_multiplayer_authority(GUEST)
	creature(level, "Slime", {team = 2}, {}, Vector2(300, 0))


func space_of(level):
	return level.get_node("Space")


func number(stored):
	return float(str(stored).trim_prefix("="))


func shots_of(level):
	var shots = space_of(level).get_state().shots
	return shots.map(func(shot): return Vector2(number(shot.position[0]), number(shot.position[1])))


func fire(level, direction = Vector2.RIGHT):
	return space_of(level).fire(bolt, Vector2.ZERO, direction, level.get_node("Hero"))


func test_a_shot_is_sent_once_and_ends_where_it_hit():
	var client = await start(build)
	var heard = [server, client].map(func(level): return listen(space_of(level), SPACE))
	client.get_node("Hero/Bolt").try_use()
	await frames(ROUND_TRIP)
	var sent = wire_of(server).sent_bytes
	await frames(40)
	same(wire_of(server).sent_bytes, sent)
	near(shots_of(client)[0].distance_to(shots_of(server)[0]), 0.0, 11.0)
	await frames(30)
	same([names_of(heard[1]), heard[1][1].slice(1)], [["landed", "ended"], heard[0][1].slice(1)])
	same([space_of(client).get_count(), client.get_node("Slime/Stats").health], [0, 90])
	same(
		[heard[1][0][1].direction, heard[1][0][1].source], [Vector2.RIGHT, client.get_node("Hero")]
	)


func test_a_client_hears_of_a_launch_once():
	var client = await start(build)
	var heard = listen(space_of(client), ["launched"])
	fire(server)
	await frames(ROUND_TRIP + 10)
	same(column(heard, 2), [Vector2.ZERO])


func test_a_fan_takes_a_few_bytes_and_each_miss_ends_once():
	bolt.count = 50
	bolt.spread = 90.0
	var client = await start(build)
	fire(server, Vector2.LEFT)
	await frames(ROUND_TRIP)
	var heard = listen(space_of(client), SPACE)
	var sent = wire_of(server).sent_bytes
	fire(server, Vector2.LEFT)
	await frames(ROUND_TRIP)
	same(space_of(client).get_count(), 100)
	await frames(130)
	same([heard.size(), heard[0][2], space_of(client).get_count()], [100, "expired", 0])
	check(wire_of(server).sent_bytes - sent < 30)


func test_a_script_that_fires_on_every_machine_gives_one_shot():
	var client = await start(build)
	same([fire(server), fire(client)], [1, 0])
	var hero = client.get_node("Hero")
	same(space_of(client).burst(hit(5), Vector2.ZERO, 999.0, hero).size(), 0)
	await frames(ROUND_TRIP)
	same(space_of(client).get_count(), 1)


func test_a_shot_of_nobody_is_sent_only_by_a_space_with_a_sync():
	var client = await start(build)
	space_of(server).fire(bolt, Vector2(0, -50), Vector2.UP)
	await frames(ROUND_TRIP)
	same(space_of(client).get_count(), 0)
	make("CombatSync", {}, space_of(server))
	space_of(server).fire(bolt, Vector2(0, -50), Vector2.UP)
	await frames(ROUND_TRIP)
	same(space_of(client).get_count(), 1)


func test_a_late_joiner_sees_those_in_flight_and_hears_them_hit():
	add_machine(1, build)
	fire(server)
	await frames(20)
	var client = await join(GUEST, build)
	var heard = listen(space_of(client), SPACE)
	near(shots_of(client)[0].distance_to(shots_of(server)[0]), 0.0, 11.0)
	await frames(60)
	same([names_of(heard), heard[1][2]], [["landed", "ended"], "hit"])


func test_clearing_and_loading_reach_the_client():
	var client = await start(build)
	fire(server, Vector2.UP)
	var state = space_of(server).get_state()
	await frames(ROUND_TRIP)
	space_of(server).clear()
	await frames(ROUND_TRIP)
	same(space_of(client).get_count(), 0)
	space_of(server).set_state(state)
	await frames(ROUND_TRIP)
	same(space_of(client).get_count(), 1)


func test_a_homing_shot_turns_to_each_new_quarry_on_the_client_too():
	bolt.homing = 400.0
	bolt.pierce = 5
	bolt.seconds = 4.0
	var with_two = func(level):
		build(level)
		creature(level, "Bat", {team = 2}, {}, Vector2(300, 400))
	var client = await start(with_two)
	fire(server, Vector2.UP)
	await until(func(): return client.get_node("Slime/Stats").health < 100)
	await frames(50)
	check(shots_of(server)[0].y > 150.0)
	near(shots_of(client)[0].distance_to(shots_of(server)[0]), 0.0, 20.0)


func test_rays_and_bursts_are_shown():
	bolt.burst_radius = 40.0
	var client = await start(build)
	var heard = [server, client].map(func(level): return listen(space_of(level), SPACE))
	var hero = server.get_node("Hero")
	space_of(server).ray(hit(1), Vector2.ZERO, Vector2(500, 0), hero)
	space_of(server).burst(hit(1), Vector2(280, 0), 50.0, hero)
	fire(server)
	await frames(80)
	var is_drawn = func(entry): return entry[0] != "landed"
	same(names_of(heard[1]), names_of(heard[0]))
	same(heard[1].filter(is_drawn), heard[0].filter(is_drawn))
	same(heard[1].size(), 7)


func test_in_3d_a_client_makes_the_space_that_the_server_made():
	var in_3d = func(level):
		var parts = {Bolt = ["CombatAbility", {projectile = bolt}]}
		creature(level, "Hero", {team = 1}, parts, Vector3.ZERO)
		creature(level, "Slime", {team = 2}, {}, Vector3(0, 3, -4))
	var client = await start(in_3d)
	var heard = listen(client.get_node("Slime/Stats"), ["hit_resolved"])
	server.get_node("Hero/Bolt").try_use(server.get_node("Slime"))
	await frames(ROUND_TRIP)
	var space = client.get_node("Hero/Bolt").get_space()
	same(space.get_count(), 1)
	await frames(20)
	near(heard[0][1].direction.distance_to(Vector3(0, 0.6, -0.8)), 0.0, 0.001)
	near(heard[0][1].position.length(), 4.5, 0.01)
	same(space.get_count(), 0)


func test_shots_stand_still_while_the_server_is_paused():
	var client = await start(build)
	var heard = listen(space_of(client), SPACE)
	fire(server)
	await frames(20)
	server.process_mode = PROCESS_MODE_DISABLED
	await frames(200)
	near(shots_of(client)[0].distance_to(shots_of(server)[0]), 0.0, 0.1)
	space_of(server).advance(0.1)
	await frames(ROUND_TRIP)
	near(shots_of(client)[0].distance_to(shots_of(server)[0]), 0.0, 0.1)
	server.process_mode = PROCESS_MODE_INHERIT
	await frames(20)
	check(shots_of(client)[0].x > 200.0)
	await frames(40)
	same([names_of(heard), heard[1][2]], [["landed", "ended"], "hit"])
