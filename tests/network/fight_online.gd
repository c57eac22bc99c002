extends "random_fight.gd"
## A random fight with a server and its clients in processes of their own, over ENet or WebSocket.
##
## The RPCs here only keep the steps in order, and bring what the server has heard.

const RealTime := preload("real_time.gd")
const LOOPBACK := "127.0.0.1"
const PATIENCE := 90.0
## By role, whether its packets go through the relay. Only ENet's can.
const EARLY := {player = true, watcher = false, other = true, leaver = true, abuser = false}

var level
var story = []
var ready_peers = {}
var verdict = []
var done = 0


## The role is "server", "server websocket", or a client's with its port and then "websocket".
func run(role):
	name = "Fight"
	add_child(RealTime.new())
	var words = role.split(" ")
	multiplayer.server_relay = false
	build_level(words[0] == "other")
	var over_websocket = "websocket" in words
	if words[0] == "server":
		await serve(over_websocket)
	else:
		connect_to(words[1].to_int(), over_websocket)
		await attend(words[0])
	multiplayer.multiplayer_peer.close()


func build_level(differs):
	level = make("Node2D", {name = "Level"}, null)
	server = level
	build(level)
	var long_cast = {target_hit = hit(50), cast_seconds = 60.0}
	creature(level, "Leaver", {}, {Cast = ["CombatAbility", long_cast]}, Vector2(0, 500))
	creature(level, "Host", {}, {Shout = ["CombatAbility", {}]}, Vector2(500, 0))
	var spawner = make("MultiplayerSpawner", {name = "Spawner", spawn_path = ^".."}, level)
	spawner.spawn_function = func(title): return creature(null, title, {}, {}, Vector2(900, 0))
	spawner.spawned.connect(Readings.listen.bind(level, story))
	level.get_node("Leaver").owner = level
	add_child(level)
	Readings.listen(level, level, story)
	if differs:
		level.get_node("Slime/Stats").max_health = 7
		level.get_node("Slime/Stats").defence = make("CombatDefence", {armour = 50})
		level.get_node("Hero/Shield").per_second = 99.0
		level.get_node("Hero/Smite").target_hit = hit(999, {type = &"ice"})
		level.get_node("Hero/Bolt").projectile = null
		for each in [BURN, SLOW]:
			each.seconds = 0.1


## Returns the port.
func open_server(over_websocket):
	if not over_websocket:
		var enet = ENetMultiplayerPeer.new()
		enet.set_bind_ip(LOOPBACK)
		enet.create_server(0)
		multiplayer.multiplayer_peer = enet
		return enet.host.get_local_port()
	# It does not tell which port it was given, so one is found first.
	var probe = TCPServer.new()
	probe.listen(0, LOOPBACK)
	var port = probe.get_local_port()
	probe.stop()
	var websocket = WebSocketMultiplayerPeer.new()
	websocket.create_server(port, LOOPBACK)
	websocket.handshake_timeout = PATIENCE
	multiplayer.multiplayer_peer = websocket
	return port


func connect_to(port, over_websocket):
	var peer = ClassDB.instantiate(
		"WebSocketMultiplayerPeer" if over_websocket else "ENetMultiplayerPeer"
	)
	if over_websocket:
		peer.handshake_timeout = PATIENCE
		peer.create_client("ws://%s:%d" % [LOOPBACK, port])
	else:
		peer.set_bind_ip(LOOPBACK)
		peer.create_client(LOOPBACK, port)
	multiplayer.multiplayer_peer = peer


func serve(over_websocket):
	seed(1)
	var port = open_server(over_websocket)
	var invite = func(role, is_lossy):
		var way = "lossy" if is_lossy and not over_websocket else "direct"
		print("join %s %s %d%s" % [role, way, port, " websocket" if over_websocket else ""])
	level.get_node("Host/Stats").max_health = 123
	for role in EARLY:
		invite.call(role, EARLY[role])
	await until(func(): return ready_peers.size() == EARLY.size(), PATIENCE, "the clients")
	level.get_node("Leaver").set_multiplayer_authority(ready_peers.leaver)
	await fight(240)
	await come_to_rest()
	level.get_node("Slime/Stats").health = 0
	var late_start = story.size()
	invite.call("late", true)
	await until(
		func(): return ready_peers.leaver not in multiplayer.get_peers(), PATIENCE, "leaving"
	)
	check(level.get_node("Leaver/Cast").is_casting())
	level.get_node("Leaver").queue_free()
	await until(func(): return "late" in ready_peers, PATIENCE, "the late client")
	await fight(240)
	await come_to_rest()
	check(story.size() > 500 and not story.any(func(entry): return entry[0] == "Host/Shout"))
	for role in ["player", "watcher", "other", "late", "abuser"]:
		var expected = story.slice(late_start if role == "late" else 0)
		compare.rpc_id(ready_peers[role], Readings.of(level), expected.size())
		for start in range(0, expected.size(), 100):
			add_to_verdict.rpc_id(ready_peers[role], expected.slice(start, start + 100))
			await frames()
	await until(func(): return done == 5, PATIENCE, "the clients' verdicts")


## Each victim is freed while the hits on him are on their way.
func fight(count):
	level.get_node("Hero").set_multiplayer_authority(ready_peers.player)
	for frame in count:
		while randf() < 0.4:
			play()
		if frame % 30 == 0:
			var victim = level.get_node("Spawner").spawn("Victim%d" % Engine.get_process_frames())
			Readings.listen(victim, level, story)
			for blow in 3:
				victim.get_node("Stats").take_damage(40, level.get_node("Host"))
			victim.queue_free()
		await frames()


func come_to_rest():
	level.get_node("Hero").set_multiplayer_authority(1)
	await frames(60)
	for title in ["Hero", "Slime"]:
		var stats = level.get_node(title + "/Stats")
		stats.remove_status(&"burn")
		stats.remove_status(&"slow")
		stats.stamina = stats.max_stamina
	level.get_node("Hero/Shield").value = 15.0
	await frames(60)


func attend(role):
	var has_ended = []
	multiplayer.server_disconnected.connect(has_ended.append.bind(true))
	await until(
		func(): return level.get_node("Host/Stats").max_health == 123, PATIENCE, "a welcome"
	)
	same(by_node(story), {}, "on joining, it heard")
	report_ready.rpc_id(1, role)
	if role == "leaver":
		var cast = level.get_node("Leaver/Cast")
		await until(func(): return cast.get_refusal().is_empty(), PATIENCE, "authority")
		cast.try_use(level.get_node("Slime"))
		await until(cast.is_casting, PATIENCE, "the cast")
		return
	var uses = 0
	while verdict.is_empty() and has_ended.is_empty():
		if role == "player" and randf() < 0.1:
			uses += int(level.get_node("Hero/Smite").try_use(level.get_node("Slime")))
		elif role == "abuser":
			abuse()
		await frames()
	check(role != "player" or uses > 0, "the player never asked")
	check(verdict, "the server ended early")
	if verdict:
		await judge()
	report_done.rpc_id(1)
	await until(has_ended.size, PATIENCE, "the server's end")


func abuse():
	var hub = get_tree().root.get_node("_ArcadeSyncHub")
	for count in 20:
		var nonsense = range(randi() % 40 + 1).map(func(_each): return randi() % 256 | 2)
		hub.rpc_id(1, &"_receive", PackedByteArray(nonsense))
		hub.rpc_id(1, &"_receive", PackedByteArray([1, randi() % 30, 0, 0]))


func judge():
	await until(func(): return verdict[2].size() == verdict[1], PATIENCE, "the server's story")
	same(Readings.of(level), verdict[0])
	same_stories(story, verdict[2])


@rpc("any_peer", "reliable")
func report_ready(role):
	ready_peers[role] = multiplayer.get_remote_sender_id()


@rpc("any_peer", "reliable")
func report_done():
	done += 1


@rpc("reliable")
func compare(readings, length):
	verdict = [readings, length, []]


@rpc("reliable")
func add_to_verdict(entries):
	verdict[2].append_array(entries)
