extends Node2D
## One node of every class with a state, found by reflection, linked together and played at random.

const Designer := preload("toy_designer.gd")
## Stored in a scene, but changed by play. Every other stored property is tuning.
const STATE_PROPERTIES := {
	CombatStats =
	[
		"health",
		"max_health",
		"regenable_health",
		"stamina",
		"max_stamina",
		"attributes",
		"random_seed"
	],
	CombatLevels = ["level", "experience"],
	CombatPool = ["value", "max_value"],
	CombatHitbox2D = ["active"],
	CombatHitbox3D = ["active"],
	GameClock = ["day", "hour", "minute"],
	Weather = ["modifier", "minutes_left", "random_seed", "stored_event_name", "stored_severe"],
	PlantAreaOfEffect = ["growth_stage"],
	PlantGrowth = ["growth_stage", "minutes_in_stage", "growth_rate"],
	GardenGoal = ["seeds"],
	Scoreboard = ["score"],
	WeaponRack = ["level", "random_seed"],
	LootTable = ["random_seed"],
	CombatLoadout = ["random_seed"],
	PowerMeter = ["power"],
	BarrelAim = ["angle"],
	ArtilleryGunner = ["random_seed"],
	BoxingCareer = ["player_name", "wins", "rank"],
}
const ACTIONS := ["left_punch", "right_punch", "dodge_left", "block", "aim_high", "coach"]
## By an argument's name.
const ARGUMENTS := {
	seconds = [0.004, 0.03, 0.21, 0.77, 3.3],
	minutes = [1, 7, 45],
	action = ACTIONS,
	angle = [-20.5, -45.0, -63.3],
	power = [30.1, 55.5, 71.0],
	side = [0, 1],
	direction = [-1, 0, 1],
	slot = [0, 1],
	shell = [0, 1],
	step = [1],
	matches = [1],
	hour = [7],
	minute = [15],
	delta = [-170, -40, 25],
	points = [10, 30_000],
	score = [7, (1 << 62) + 1],
	event_name = ["blizzard", "solar_surge"],
	bot = ["novice", "masher"],
	key = ["volume", "Big Key", "$type"],
	game = ["garden", "My Game"],
	value = [true, 0.1 + 0.2, "=5", (1 << 60) + 1],
	fallback = [0.5],
	source = [null, "a trap"],
	attacker = [null, "a trap"],
	cost = [1, 30],
	factor = [0.5, 1.7],
	made_as = ["swing", "finisher", "airborne"],
	door = [0, 1],
	days_ahead = [0, 1],
	line = ["monsters", "treasure"],
	id = Designer.NAMES,
	tag = Designer.NAMES,
}

var dice := RandomNumberGenerator.new()
var nodes = []
## Each signal, and each answer to a call.
var story = []
## The tuning that play changed, as [node's index, property, value].
var retuning = []

var _designer = Designer.new(dice, nodes)
var _eaten = []
var _methods = {}
var _hits = []
var _ware
var _gift
var _projectile


static func saved_classes():
	var has_state = func(type): return ClassDB.class_has_method(type, "get_state")
	return TestChecks.kit_classes().filter(has_state)


## Worlds of one seed have the same tuning.
func build(seed_value):
	dice.seed = seed_value
	var plant = _new_body("Plant")
	for type in saved_classes():
		if type.begins_with("CombatSpace"):
			_add(type, self)
		else:
			_add(type, plant if type.begins_with("Plant") else _new_body(type + "Body"))
	for kind in ["player", "animal", "plant"]:
		_add("CombatStats", plant if kind == "plant" else _new_body(kind)).kind = kind
	for node in nodes:
		for property in _designer.settable(node):
			_designer.design(node, property)
	_add_hurtbox(nodes[-3])
	_hits = ["CombatHit", "CombatHit", "CombatHit"].map(_designer.new_resource)
	_gift = _designer.new_resource("CombatUpgrade")
	_gift.id = &"gift"
	_projectile = _designer.new_resource("CombatProjectile")
	_ware = _designer.new_resource("PlantWare")
	for node in nodes:
		for info in ClassDB.class_get_signal_list(node.get_class(), true):
			node.connect(info.name, _hear.bind(node, info.name))
	first("PlantAreaOfEffect").entity_eaten.connect(func(body): _eaten.append(body))


func first(type):
	return nodes.filter(func(node): return node.is_class(type))[0]


func pick(choices):
	return _designer.pick(choices)


func play(steps):
	for step in steps:
		var node = pick(nodes)
		var roll = dice.randf()
		if roll < 0.35 and node.has_method("advance"):
			node.advance(pick(ARGUMENTS.seconds))
		elif roll < 0.85:
			_call_any(node)
		else:
			_set_any(node)
		while _eaten:
			_respawn(_eaten.pop_back())


## All that a script can read.
func readings():
	var found = []
	for node in nodes:
		for property in ClassDB.class_get_property_list(node.get_class(), true):
			if not property.name in Designer.LEFT_ALONE + ["last_error"]:
				found.append([node.name, property.name, _describe(node.get(property.name))])
		found.append([node.name, _with_volleys_in_shots(node.get_state())])
	return found


## Whether two equal shots share one entry changes nothing in play.
func _with_volleys_in_shots(state):
	if state.has("volleys"):
		for shot in state.shots:
			shot.volley = state.volleys[shot.volley]
		state.erase("volleys")
	return state


func _new_body(title):
	var body = Node2D.new()
	body.name = title
	add_child(body)
	return body


## An eaten body is freed, as in a game, but the world keeps all its nodes.
func _respawn(body):
	remove_child(body)
	var successor = _new_body(body.name)
	for child in body.get_children():
		child.reparent(successor)
	body.free()


func _add(type, body):
	var node = ClassDB.instantiate(type)
	node.name = "%s%d" % [type, nodes.size()]
	node.set("auto_advance", false)
	body.add_child(node)
	nodes.append(node)
	return node


func _add_hurtbox(stats):
	var hurtbox = CombatHurtbox2D.new()
	hurtbox.name = "Hurtbox"
	hurtbox.add_child(CollisionShape2D.new())
	hurtbox.get_child(0).shape = CircleShape2D.new()
	hurtbox.stats = stats
	stats.add_sibling(hurtbox)


func _set_any(node):
	var type = node.get_class()
	var properties = _designer.settable(node).filter(func(each): return each.name != "kind")
	if type == "BoxingCareer":
		properties = properties.filter(func(each): return each.name in STATE_PROPERTIES[type])
	var property = pick(properties) if properties else null
	var value = _designer.value_for(node, property) if property else null
	if value == null or (property.name == "replica" and dice.randf() < 0.7):
		return
	node.set(property.name, value)
	var is_stored = property.usage & PROPERTY_USAGE_STORAGE
	if is_stored and not property.name in STATE_PROPERTIES.get(type, []):
		retuning.append([nodes.find(node), property.name, value])


func _call_any(node):
	var type = node.get_class()
	if not _methods.has(type):
		_methods[type] = _methods_of(type)
	var method = pick(_methods[type])
	# A match that keeps starting over goes nowhere.
	if method.name in ["start", "reset"] and node.get("phase") != "ready" and dice.randf() < 0.7:
		return
	var answer = node.callv(method.name, method.args.map(_argument_for))
	story.append([node.name, method.name, _describe(answer)])


func _methods_of(type):
	var accessors = ["get_state", "set_state"]
	for property in ClassDB.class_get_property_list(type, true):
		accessors += ["get_" + property.name, "set_" + property.name]
	var methods = TestCase.methods_by_name(type).filter(
		func(method):
			var uses_file = method.args.any(func(argument): return argument.name == "path")
			return not (uses_file or method.name.begins_with("_") or method.name in accessors)
	)
	var deeds = methods.filter(func(method): return not method.name.begins_with("get_"))
	return methods + deeds + deeds


func _argument_for(info):
	if info.name == "shell" and info.type != TYPE_INT:
		return pick(first("ArtilleryMatch").shells)
	if info.name == "name" and info.type == TYPE_STRING_NAME:
		return pick(Designer.ATTRIBUTES)
	if info.name == "value" and info.type == TYPE_FLOAT:
		return pick([0.25, 0.5, 70.0])
	if info.name in ["source", "attacker"] and dice.randf() < 0.6:
		return pick(nodes.filter(func(node): return node is CombatStats))
	if ARGUMENTS.has(info.name) and not info.type in [TYPE_VECTOR2, TYPE_VECTOR3]:
		return pick(ARGUMENTS[info.name])
	var parts = {
		target = pick(nodes.filter(func(node): return node is CombatStats)),
		hit = pick(_hits),
		projectile = _projectile,
		status = pick(pick(_hits).statuses),
		modifiers = pick(pick(_hits).statuses).modifiers,
		upgrade = pick(Designer.NAMES + [_gift]),
		growth = first("PlantGrowth"),
		species = first("PlantGrowth").species,
		item = pick([first("PlantGrowth").species, _ware]),
		items = [pick([first("PlantGrowth").species, _ware])],
		raider = first("PlantSeason").raiders[0],
		boxing_match = first("BoxingMatch"),
		opponents = [first("BoxingMatch").opponent],
	}
	var plain = {
		TYPE_INT: pick([3, 17, 40]),
		TYPE_FLOAT: pick([0.4, 3.0, 17.5, 40.0]),
		TYPE_VECTOR2: Vector2(pick([-3, 1]), 1),
		TYPE_VECTOR3: Vector3(1, pick([0, 2]), 0),
		TYPE_BOOL: pick([true, false]),
		TYPE_STRING: "=Ada",
	}
	return parts[info.name] if parts.has(info.name) else plain[info.type]


func _hear(...arguments):
	story.append([arguments[-2].name, arguments[-1], _describe(arguments.slice(0, -2))])


## The same for the twins of two worlds.
func _describe(value):
	if value is Array:
		return Array(value, TYPE_NIL, "", null).map(_describe)
	if value is Node:
		return value.name
	if value is CombatResult:
		return value.explain()
	if value is Resource:
		return [value.get_class(), value.get("attack_name")]
	return value
