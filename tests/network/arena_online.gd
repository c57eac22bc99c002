extends "network_case.gd"
## Four bots play the arena by its keys and buttons. The three guests go through the lossy relay.
##
## The RPCs here only keep the steps in order, and bring the host's values.

const Bot := preload("../bots/sample_bot.gd")
const RealTime := preload("real_time.gd")
const ARENA := "res://addons/arcade_kit/samples/arena/arena.tscn"
const LOOPBACK := "127.0.0.1"
const PATIENCE := 90.0
const GUESTS := 3
const FIGHTS := 3

var arena
var lobby
var story = []
var is_playing = false
var answers = 0


## The role is "server", or "guest" and a port.
func run(role):
	name = "Party"
	add_child(RealTime.new())
	arena = make(ARENA)
	lobby = arena.get_node("%Lobby")
	Readings.listen(arena, arena, story)
	arena.get_node("Fighters").child_entered_tree.connect(Readings.listen.bind(arena, story))
	if role == "server":
		await host()
	else:
		lobby.get_node("%Join").pressed.emit()
		lobby.get_node("%Address").text_submitted.emit("%s:%s" % [LOOPBACK, role.get_slice(" ", 1)])
		lobby.get_node("Patience").stop()
		await until(func(): return own_hero() != null, PATIENCE, "a hero")
		await until(func(): return own_hero().get_node("Roll").get_refusal() == "", PATIENCE)
		answer.rpc_id(1)
		await until(func(): return not lobby.is_online(), 5 * PATIENCE, "the end")
		await frames(2)
		same([heroes().size(), own_hero().name, own_hero().stats.replica], [1, &"Hero", false])
	arena.free()
	# The mixer lets go of a sound only on its next turn.
	await frames(20)


func _process(_delta):
	if is_playing and own_hero():
		Bot.play_arena(arena, own_hero().name)


func heroes():
	return arena.get_node("Fighters").get_children().filter(func(node): return "Hero" in node.name)


func own_hero():
	var own = heroes().filter(func(hero): return hero.is_multiplayer_authority())
	return own.front() if own else null


func is_over():
	return arena.get_node("%Won").visible or arena.get_node("%Lost").visible


func hear_from_all(what):
	await until(func(): return answers == GUESTS, PATIENCE, what)
	answers = 0


func host():
	lobby.port = 0
	lobby.bind_address = LOOPBACK
	lobby.get_node("%Host").pressed.emit()
	for guest in GUESTS:
		print("join guest lossy %d" % multiplayer.multiplayer_peer.host.get_local_port())
	await hear_from_all("the guests")
	for fight in FIGHTS:
		await play_a_fight()
		if arena.get_node("%Won").visible:
			break
	check(arena.get_node("%Won").visible, "the bots lost every fight")
	for hero in heroes():
		var is_his = func(entry): return entry[0] == "Fighters/%s/Stats" % hero.name
		check(story.any(func(entry): return is_his.call(entry) and entry[1] == "hit_dealt"))
	await compare_with_guests()
	Hands.type(KEY_R)
	await frames(30)
	await compare_with_guests()
	same([is_over(), arena.get_node("Fighters/Slime").stats.health], [false, 130])
	go_home.rpc_id(multiplayer.get_peers()[0])
	await until(func(): return heroes().size() == GUESTS, PATIENCE, "a guest's leaving")
	await frames(60)
	same(arena.get_node("Fighters/Slime").stats.max_health, 100)
	lobby.get_node("%Leave").pressed.emit()
	await frames(2)
	same(heroes().size(), 1)


func play_a_fight():
	Hands.type(KEY_R)
	await frames(30)
	set_playing.rpc(true)
	var began = Time.get_ticks_msec()
	while not is_over() and Time.get_ticks_msec() < began + PATIENCE * 1000:
		await frames()
	set_playing.rpc(false)


## Lava and the spring go on hitting, so the host stands still meanwhile.
func compare_with_guests():
	await frames(60)
	arena.process_mode = PROCESS_MODE_DISABLED
	await frames(2)
	var hits = story.filter(func(entry): return entry[1] == "hit_resolved")
	compare.rpc(Readings.of(arena, false), hits, arena.get_node("%Won").visible)
	await hear_from_all("the guests' verdicts")
	arena.process_mode = PROCESS_MODE_INHERIT


@rpc("any_peer", "reliable")
func answer():
	answers += 1


@rpc("call_local", "reliable")
func set_playing(value):
	is_playing = value
	Hands.let_go()


@rpc("reliable")
func compare(readings, hits, has_won):
	same(Readings.of(arena, false), readings)
	same(arena.get_node("%Won").visible, has_won)
	var heard = story.filter(func(entry): return entry[1] == "hit_resolved")
	check(heard == hits and hits.size() > 20, "%d hits of %d" % [heard.size(), hits.size()])
	check(arena.get_node("Hud/Screen/Health").stats == own_hero().stats)
	answer.rpc_id(1)


@rpc("reliable")
func go_home():
	lobby.leave.call_deferred()
