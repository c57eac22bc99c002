extends Node
## The manual's replica by hand over ENet, in a server and two clients on this computer.
##
## No value goes by RPC. A client only says when it has seen a step, so that the next may come.

const HERO := "res://tests/recipes/co_op/replica_hero.tscn"
const LOOPBACK := "127.0.0.1"
const PATIENCE_MSEC := 60_000
const EVENTS := ["damaged", "healed", "died", "revived", "exhausted"]
## A call on the server, then what it leaves: health, regenable, maximum, stamina and stacks.
const STEPS := [
	[["take_damage", 40], [60, 10, 100, 500, 0]],
	[["set_max_health", 250], [60, 10, 250, 500, 0]],
	[["take_damage", 999], [0, 0, 250, 500, 0]],
	[["revive"], [250, 0, 250, 500, 0]],
	[["change_stamina", -500], [250, 0, 250, 0, 0]],
	[["take_damage", 80], [170, 20, 250, 0, 0]],
	[["heal", 5], [175, 20, 250, 0, 0]],
	[["set_status_stacks", {curse = 2}], [175, 20, 250, 0, 2]],
	[["take_damage", 999], [0, 0, 250, 0, 0]],
	[["revive"], [250, 0, 250, 0, 0]],
	[["set_max_health", 80], [80, 0, 80, 0, 0]],
	[["set_max_health", 120], [120, 0, 120, 0, 0]],
]
## The late client joins once this step is done.
const LATE_STEP := 5
const ENDING := [["healed", 5], ["damaged", 175], ["died"], ["revived"]]
const OPENING := [
	["damaged", 40], ["damaged", 60], ["died"], ["revived"], ["exhausted"], ["damaged", 80]
]

var stats: CombatStats
var heard = []
var confirmations = {}


## The role is "server", "early PORT" or "late PORT".
func run(role):
	name = "Online"
	var peer = ENetMultiplayerPeer.new()
	peer.set_bind_ip(LOOPBACK)
	if role == "server":
		peer.create_server(0)
	else:
		peer.create_client(LOOPBACK, role.get_slice(" ", 1).to_int())
	multiplayer.multiplayer_peer = peer
	multiplayer.server_relay = false
	var hero = load(HERO).instantiate()
	# The hero is a guest's, as in a game where each player moves his own.
	hero.set_multiplayer_authority(multiplayer.get_unique_id() if role.begins_with("early") else 2)
	add_child(hero)
	stats = hero.get_node("CombatStats")
	for event in EVENTS:
		stats.connect(event, func(...arguments): heard.append([event] + arguments.slice(0, 1)))
	if role == "server":
		await serve(peer.host.get_local_port())
	else:
		await watch(role.begins_with("late"))
	peer.close()


func serve(port):
	stats.stamina_regeneration = 0
	print("join early direct %d" % port)
	await wait_for(func(): return multiplayer.get_peers().size() == 1, "the first client")
	for step in STEPS.size():
		stats.callv(STEPS[step][0][0], STEPS[step][0].slice(1))
		await wait_for(func(): return confirmations.get(step, 0) >= 1, "step %d" % step)
		if step == LATE_STEP:
			print("join late direct %d" % port)
		if step >= LATE_STEP:
			await wait_for(func(): return confirmations.get(step, 0) == 2, "the late client")


func watch(is_late):
	var has_ended = []
	multiplayer.server_disconnected.connect(has_ended.append.bind(true))
	for step in range(LATE_STEP if is_late else 0, STEPS.size()):
		await wait_for(func(): return values() == STEPS[step][1], "step %d" % step)
		if is_late and step == LATE_STEP:
			heard.clear()
		confirm.rpc_id(1, step)
	await wait_for(has_ended.size, "the server's end")
	if heard != (ENDING if is_late else OPENING + ENDING):
		push_error("the client heard %s" % [heard])


@rpc("any_peer", "reliable")
func confirm(step):
	confirmations[step] = confirmations.get(step, 0) + 1


func values():
	var gauges = [stats.health, stats.regenable_health, stats.max_health, stats.stamina]
	return gauges + [stats.get_stacks(&"curse")]


func wait_for(condition, what):
	var deadline = Time.get_ticks_msec() + PATIENCE_MSEC
	while not condition.call():
		if Time.get_ticks_msec() > deadline:
			push_error("%s never came; the values are %s" % [what, values()])
			get_tree().quit(1)
		OS.delay_msec(2)
		await get_tree().process_frame
