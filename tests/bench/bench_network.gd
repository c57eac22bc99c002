extends "../network/network_case.gd"
## What a server sends to three guests, by CombatSync and by a MultiplayerSynchronizer on replicas.
##
## Both get the same fight. Positions are left out, since they cost the same either way.

const PLAYERS := 4
const ENEMIES := 200
const SECONDS := 20
const STATS := [
	"max_health", "health", "regenable_health", "max_stamina", "stamina", "status_stacks"
]

var is_by_hand := false
var has_mana := true
var bolt = make("CombatProjectile", {hit = hit(8, {type = &"fire", statuses = [BURN]})})
var nova = hit(5, {max_amount = 9, critical_chance = 0.1, knock_back = 100.0})
var bite = hit(1)


func fighter_of(title):
	var is_hero = title.begins_with("Hero")
	var number = title.to_int()
	var parts = {}
	if is_hero:
		parts.Bolt = ["CombatAbility", {projectile = bolt, cooldown = 0.25, auto_use = true}]
		parts.Nova = ["CombatAbility", {burst_hit = nova, burst_radius = 90.0, cooldown = 1.0}]
	if is_hero and has_mana:
		parts.Mana = ["CombatPool", {per_second = 10.0}]
		parts.Nova[1].cost = 12.0
	var numbers = {team = 1 if is_hero else 2, max_health = 9999 if is_hero else 60}
	# Scattered, since a grid would compress better than a real fight.
	var place = Vector2(rand_from_seed(number)[0] % 8000, rand_from_seed(-number)[0] % 4000) / 10.0
	place = Vector2(number * 200 + 100, 180) if is_hero else place
	var body = creature(null, title, numbers.merged({random_seed = number + 1}), parts, place)
	if is_by_hand:
		body.get_child(-1).free()
		add_synchronizer(body)
	return body


func add_synchronizer(body):
	var config = SceneReplicationConfig.new()
	var paths = STATS.map(func(each): return "Stats:" + each)
	if body.has_node("Mana"):
		paths += ["Mana:max_value", "Mana:value"]
	for path in paths:
		config.add_property(path)
		config.property_set_replication_mode(path, config.REPLICATION_MODE_ON_CHANGE)
	make("MultiplayerSynchronizer", {name = "Synchronizer", replication_config = config}, body)


func build(level):
	make("CombatSpace2D", {name = "Space"}, level)
	var spawner = make("MultiplayerSpawner", {name = "Spawner", spawn_path = ^".."}, level)
	spawner.spawn_function = func(title):
		var body = fighter_of(title)
		for part in body.get_children().filter(func(each): return is_by_hand and "replica" in each):
			part.replica = not level.multiplayer.is_server()
		return body


## Each hero shoots four times a second, bursts once, and is bitten once. The dead are replaced.
func play(frame, heroes, enemies):
	for index in PLAYERS:
		if frame % 60 == index * 15:
			heroes[index].get_node("Nova").try_use()
			heroes[index].get_node("Stats").take_hit(bite, enemies[index])
	for index in ENEMIES:
		if enemies[index].get_node("Stats").is_dead():
			enemies[index].queue_free()
			var title = "Enemy%d" % (enemies[index].name.to_int() + ENEMIES)
			enemies[index] = server.get_node("Spawner").spawn(title)


func measure():
	add_machine(1, build)
	var spawn = func(index, kind): return server.get_node("Spawner").spawn("%s%d" % [kind, index])
	var heroes = range(PLAYERS).map(spawn.bind("Hero"))
	var enemies = range(ENEMIES).map(spawn.bind("Enemy"))
	var wire = wire_of(server)
	server.process_mode = PROCESS_MODE_DISABLED
	var clients = range(2, PLAYERS + 1).map(func(id): return add_machine(id, build))
	await frames(10)
	var joining = wire.sent_bytes
	var hits = []
	for hero in heroes:
		hero.get_node("Stats").hit_dealt.connect(func(result): hits.append(result.lost))
	server.process_mode = PROCESS_MODE_INHERIT
	wire.sent_packets = 0
	var began = Time.get_ticks_usec()
	for frame in SECONDS * 60:
		play(frame, heroes, enemies)
		await frames()
	server.process_mode = PROCESS_MODE_DISABLED
	var figures = {
		"bytes a second": float(wire.sent_bytes - joining) / SECONDS,
		"packets a second": float(wire.sent_packets) / SECONDS,
		"bytes for a guest who joins": joining / 3.0,
		"us a frame, for all four machines": (Time.get_ticks_usec() - began) / (SECONDS * 60.0),
	}
	await frames(10)
	var healths = func(level):
		return enemies.map(func(enemy): return level.get_node(enemy.name + "/Stats").health)
	same(healths.call(clients[0]), healths.call(server))
	remove_machines()
	return {figures = figures, hits = hits}


func compare(title):
	var sides = []
	for side in 2:
		is_by_hand = side == 1
		sides.append(await measure())
	same(sides[0].hits, sides[1].hits)
	print("%s, with %d hits a second:" % [title, sides[0].hits.size() / SECONDS])
	for unit in sides[0].figures:
		var both = sides.map(func(side): return side.figures[unit])
		print("    %8d against %8d %s: %5.2fx" % [both[0], both[1], unit, both[1] / both[0]])


func test_bytes_a_second():
	await compare("4 players and 200 enemies")
	has_mana = false
	await compare("the same with no mana")
