extends "network_case.gd"
## What a client may ask for.

const HUB := "_ArcadeSyncHub"
const USE := 1
const TELLS := ["started", "fired", "finished", "interrupted", "refused"]


func build(level):
	var smite = {target_hit = hit(10), cast_seconds = 0.2, cooldown = 1.0, cost = 30.0}
	var parts = {
		Mana = ["CombatPool", {}],
		Smite = ["CombatAbility", smite],
		Jab = ["CombatAbility", {target_hit = hit(1)}],
		Shout = ["CombatAbility", {}],
	}
	creature(level, "Guest", {team = 1}, parts).set_multiplayer_authority(GUEST)
	creature(level, "Host", {team = 1}, parts)
	creature(level, "Slime", {team = 2, max_health = 9999}, {}, Vector2(0, 50))


func send(client, packet, peer = 1):
	client.get_parent().get_node(HUB).rpc_id(peer, &"_receive", packet)


func test_the_owners_use_is_the_servers_and_everyone_sees_it():
	var client = await start(build, 5)
	var other = await join(8, build)
	var smite = client.get_node("Guest/Smite")
	var heard = [server, client, other].map(
		func(level): return listen(level.get_node("Guest/Smite"), TELLS)
	)
	check(smite.try_use(client.get_node("Slime")))
	same([smite.is_casting(), smite.get_refusal()], [false, "busy"])
	await until(smite.is_casting)
	same(
		[smite.get_target(), smite.get_direction()], [client.get_node("Slime/Stats"), Vector2.DOWN]
	)
	same(
		[client.get_node("Guest/Mana").value, client.get_node("Guest/Jab").get_refusal()],
		[70.0, "busy"]
	)
	await frames(20)
	for each in heard:
		same(names_of(each), ["started", "fired", "finished"])
	same([other.get_node("Slime/Stats").health, smite.get_refusal()], [9989, "cooldown"])
	await until(func(): return smite.get_refusal().is_empty(), 1.1)


func test_a_point_is_aimed_at():
	var client = await start(build)
	var shout = server.get_node("Guest/Shout")
	var directions = []
	shout.started.connect(func(): directions.append(shout.get_direction()))
	client.get_node("Guest/Shout").try_use(Vector2(-9.0, 0.0))
	await frames(ROUND_TRIP)
	same(directions, [Vector2.LEFT])


func test_only_the_owner_hears_the_servers_refusal():
	var client = await start(build, 5)
	var other = await join(8, build)
	var heard = [server, client, other].map(
		func(level): return listen(level.get_node("Guest/Smite"), TELLS)
	)
	check(client.get_node("Guest/Smite").try_use(client.get_node("Slime")))
	server.get_node("Guest/Mana").value = 0.0
	await frames(20)
	same(heard, [[], [["refused", "cost"]], []])


func test_a_client_can_neither_use_anothers_ability_nor_cancel_its_own():
	var client = await start(build)
	var heard = listen(client.get_node("Host/Jab"), TELLS)
	check(not client.get_node("Host/Jab").try_use(client.get_node("Slime")))
	same(heard, [["refused", "not_owner"]])
	server.get_node("Guest/Smite").try_use(server.get_node("Slime"))
	await frames(2)
	client.get_node("Guest/Smite").cancel()
	check(client.get_node("Guest/Smite").is_casting())
	await frames(20)
	same(client.get_node("Slime/Stats").health, 9989)


func test_authority_is_the_servers_to_give_and_to_take():
	var client = await start(build)
	var jab = client.get_node("Host/Jab")
	client.get_node("Host").set_multiplayer_authority(GUEST)
	await frames(ROUND_TRIP)
	same(jab.get_refusal(), "not_owner")
	server.get_node("Host").set_multiplayer_authority(GUEST, false)
	await frames(ROUND_TRIP)
	check(jab.try_use(client.get_node("Slime")))
	server.get_node("Host").set_multiplayer_authority(1)
	await frames(ROUND_TRIP)
	same(server.get_node("Slime/Stats").health, 9999)


func test_a_stun_interrupts_a_clients_cast_once_and_refunds_it():
	var client = await start(build)
	var heard = listen(client.get_node("Guest/Smite"), TELLS)
	client.get_node("Guest/Smite").try_use(client.get_node("Slime"))
	await frames(ROUND_TRIP)
	server.get_node("Guest/Stats").apply_status(status(&"stun", {tags = [&"stun"]}))
	await frames(20)
	same(
		[names_of(heard), client.get_node("Guest/Mana").value], [["started", "interrupted"], 100.0]
	)


func test_a_paused_server_starts_nothing():
	var client = await start(build)
	server.process_mode = PROCESS_MODE_DISABLED
	client.get_node("Guest/Jab").try_use(client.get_node("Slime"))
	await frames(ROUND_TRIP)
	same(server.get_node("Slime/Stats").health, 9999)


func test_an_ability_that_uses_itself_does_so_on_the_server_alone():
	var with_turret = func(level):
		build(level)
		var bite = {target_hit = hit(1), cooldown = 0.5, auto_use = true}
		creature(level, "Turret", {team = 1}, {Bite = ["CombatAbility", bite]})
	var client = await start(with_turret)
	var heard = listen(client.get_node("Turret/Bite"), ["fired"])
	await frames(100)
	same([heard.size(), client.get_node("Slime/Stats").health], [3, 9995])


func test_forged_requests_for_every_part_use_only_the_senders_own():
	await start(build)
	var other = await join(8, build)
	var story = []
	Readings.listen(server, server, story)
	for key in 100:
		send(other, PackedByteArray([USE, key, 0, 0]))
	await frames(ROUND_TRIP)
	same(story, [])
	server.get_node("Host/Shout").set_multiplayer_authority(8)
	await frames(40)
	for key in 100:
		send(other, PackedByteArray([USE, key, 0, 0]))
	await frames(ROUND_TRIP)
	same(story, [["Host/Shout", "started"], ["Host/Shout", "fired"], ["Host/Shout", "finished"]])


func test_asking_too_often_is_cut_off_and_others_are_still_heard():
	var client = await start(build)
	var other = await join(8, build)
	server.get_node("Host").set_multiplayer_authority(8)
	await frames(ROUND_TRIP)
	for count in 5000:
		client.get_node("Guest/Jab").try_use(client.get_node("Slime"))
	var heard = listen(server.get_node("Host/Shout"), ["fired"])
	other.get_node("Host/Shout").try_use()
	await frames(ROUND_TRIP)
	same([9999 - server.get_node("Slime/Stats").health, heard.size()], [120, 1])


func test_nonsense_changes_nothing_and_logs_nothing():
	await start(build)
	var other = await join(8, build)
	var before = Readings.of(server)
	var nan_point = (
		PackedByteArray([USE, 0, 0, 1]) + PackedFloat32Array([NAN, INF, 0.0]).to_byte_array()
	)
	server.get_node("Host/Shout").set_multiplayer_authority(8)
	var heard = listen(server.get_node("Host/Shout"), TELLS)
	for key in 40:
		nan_point[1] = key
		send(other, nan_point)
	var huge = PackedByteArray()
	huge.resize(1_000_000)
	for value in [huge, null, "hello", 3.5, {a = 1}, [1, 2]]:
		send(other, value)
	await frames(40)
	same(heard, [])
	server.get_node("Host/Shout").set_multiplayer_authority(1)
	for frame in 200:
		for count in 3:
			send(
				other, PackedByteArray(range(randi() % 20 + 1).map(func(_each): return randi() % 5))
			)
		await frames()
	same(Readings.of(server), before)


func test_hellos_without_end_get_few_answers():
	var client = await start(build)
	var before = wire_of(server).sent_packets
	for frame in 200:
		send(client, PackedByteArray([0, 1]))
		await frames()
	same(wire_of(server).sent_packets - before, 2)
	same(Readings.of(client), Readings.of(server))


func test_a_client_cannot_pose_as_the_server():
	var client = await start(build)
	var other = await join(8, build)
	var welcome = PackedByteArray([0, 1])
	send(other, welcome, GUEST)
	await frames(ROUND_TRIP)
	server.get_node("Slime/Stats").take_damage(9)
	await frames(ROUND_TRIP)
	same(client.get_node("Slime/Stats").health, 9990)


func test_another_version_is_one_clear_error():
	await start(build)
	var welcome = func():
		send(server, PackedByteArray([0, 99]), GUEST)
		server.get_node("Slime/Stats").take_damage(9)
		await frames(ROUND_TRIP)
	await refused(welcome, ["CombatSync", "another version"])


func test_after_a_damaged_packet_a_client_gets_everything_again():
	var client = await start(build)
	var damage = func():
		send(server, PackedByteArray([1, 255, 255, 255]), GUEST)
		server.get_node("Slime/Stats").take_damage(9)
		await frames(130)
	await refused(damage, ["CombatSync", "damaged"])
	same(client.get_node("Slime/Stats").health, 9990)
