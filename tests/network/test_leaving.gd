extends "network_case.gd"
## Connections that end.


## Debian's release template logs errors as any peer closes.
static func applies():
	return has_multiplayer() and OS.is_debug_build()


func build(level):
	var ring = upgrade(&"ring", {modifiers = [modifier(&"max_health", {add = 50.0})]})
	var parts = {
		Smite = ["CombatAbility", {target_hit = hit(10), cast_seconds = 0.2}],
		Gear = ["CombatLoadout", {starting_upgrades = [ring]}],
	}
	creature(level, "Guest", {}, parts).set_multiplayer_authority(GUEST)
	creature(level, "Slime")


func test_a_client_that_leaves_in_mid_cast_leaves_the_rest_whole():
	var client = await start(build)
	var other = await join(8, build)
	client.get_node("Guest/Smite").try_use(client.get_node("Slime"))
	await until(other.get_node("Guest/Smite").is_casting)
	wire_of(client).close()
	await frames(30)
	same([Readings.of(other), other.get_node("Slime/Stats").health], [Readings.of(server), 90])


func test_a_client_that_goes_offline_plays_on_from_the_last_values():
	var client = await start(build)
	server.get_node("Guest/Stats").take_hit(hit(30, {statuses = [BURN]}))
	await frames(ROUND_TRIP)
	wire_of(server).close()
	await frames(ROUND_TRIP)
	var stats = client.get_node("Guest/Stats")
	stats.take_damage(10)
	same([stats.health, stats.replica], [120, true])
	client.multiplayer.multiplayer_peer = ClassDB.instantiate("OfflineMultiplayerPeer")
	await frames(2)
	stats.take_damage(10)
	same([stats.health, stats.max_health, stats.replica], [110, 150, false])
	check(client.get_node("Guest/Smite").try_use(client.get_node("Slime")))
	await frames(200)
	check(stats.health < 110 and stats.get_statuses().is_empty())
	same(client.get_node("Slime/Stats").health, 90)


func test_a_client_may_connect_after_its_level_has_begun_and_then_again():
	var client = await start(build)
	for id in [8, 9]:
		wire_of(client).close()
		client.multiplayer.multiplayer_peer = null
		await frames(2)
		client.get_node("Slime/Stats").take_damage(70)
		server.get_node("Slime/Stats").take_damage(1)
		var wire = Wire.new()
		wire.id = id
		client.multiplayer.multiplayer_peer = wire
		wire.link(wire_of(server))
		await frames(ROUND_TRIP)
		same(Readings.of(client), Readings.of(server))
