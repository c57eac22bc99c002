extends "../combat/combat_case.gd"
## A server and its clients in this process.
##
## Each is a machine: a viewport with a world and a MultiplayerAPI of its own.

const Wire := preload("wire.gd")
const Readings := preload("readings.gd")
const BURN := preload("res://addons/arcade_kit/samples/statuses/burn.tres")
const SLOW := preload("res://addons/arcade_kit/samples/statuses/slow.tres")
const GUEST := 7
## Enough for a request and its answer.
const ROUND_TRIP := 4

var machines = []
var server


static func applies():
	return has_multiplayer()


## `build` gets the new machine's level, a Node2D, to fill.
func add_machine(id, build, delay_frames = 0):
	var machine = make("SubViewport", {name = "Peer%d" % id, own_world_3d = true})
	var wire = Wire.new()
	wire.id = id
	wire.delay_frames = delay_frames
	var api = MultiplayerAPI.create_default_interface()
	get_tree().set_multiplayer(api, machine.get_path())
	api.multiplayer_peer = wire
	machines.append(machine)
	var level = make("Node2D", {name = "Level"}, machine)
	build.call(level)
	if id == 1:
		server = level
	else:
		wire.link(wire_of(server))
	return level


## A server and one client with the same level. Returns the client's, once it has the present.
func start(build, delay_frames = 0):
	add_machine(1, build)
	return await join(GUEST, build, delay_frames)


func join(id, build, delay_frames = 0):
	var level = add_machine(id, build, delay_frames)
	await frames(ROUND_TRIP + 2 * delay_frames)
	return level


func wire_of(level):
	return level.multiplayer.multiplayer_peer


## A body with Stats, a round hurtbox and a CombatSync.
## `parts` gives more children, by name, as [class, properties].
func creature(level, title, properties = {}, parts = {}, place = Vector2.ZERO):
	var is_3d = place is Vector3
	var body = make("Node3D" if is_3d else "Node2D", {name = title, position = place}, null)
	make("CombatStats", properties.merged({name = "Stats"}), body)
	var hurtbox = make("CombatHurtbox3D" if is_3d else "CombatHurtbox2D", {name = "Hurtbox"}, body)
	var shape = SphereShape3D.new() if is_3d else CircleShape2D.new()
	make("CollisionShape3D" if is_3d else "CollisionShape2D", {shape = shape}, hurtbox)
	for part in parts:
		make(parts[part][0], parts[part][1].merged({name = part}), body)
	make("CombatSync", {}, body)
	if level:
		level.add_child(body)
	return body


func remove_machines():
	for machine in machines:
		var path = machine.get_path()
		machine.free()
		get_tree().set_multiplayer(null, path)
	machines.clear()


func tidy_up():
	remove_machines()
	await super()
