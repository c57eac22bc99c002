extends TestCase
## Seeded abuse of every public method, setter and signal, found by reflection.

const INTEGERS := [0, 1, -1, 2, 3, 60, 100, 9999, 1 << 31, -(1 << 31), (1 << 63) - 1, -(1 << 63)]
const FLOATS := [0.0, 1e-300, 0.02, 0.5, 1.0, 45.0, -45.0, -1.0, 1e9, 1e300, INF, -INF, NAN]
const WORDS := [
	"",
	"nonsense",
	"ü🥊",
	"user://fuzz.json",
	"left_punch",
	"uppercut",
	"block",
	"dodge_left",
	"coach",
	"rain",
	"expert",
	"jab",
	"wait inf",
	"guard low",
	"max_health",
	"thorns",
	"life_steal",
	"dodge_chance"
]
## By method, the class of an argument that is declared as a Variant.
const FIRST_ARGUMENTS := {
	take_hit = "CombatHit",
	preview_hit = "CombatHit",
	apply_status = "CombatStatus",
	give = "CombatUpgrade",
	fire = "CombatProjectile",
	ray = "CombatHit",
	burst = "CombatHit",
	try_use = "CombatStats"
}

var random := RandomNumberGenerator.new()
var objects = []
var homes = []
## How many more handlers may act before the next call from outside.
var mischief := 0
var called = {}
## By class.
var turns = {}
var known_methods = {}


func pick(choices):
	return choices[random.randi() % choices.size()]


## Null once the round has freed them all.
func pick_living(type):
	var choices = living(type)
	return pick(choices) if choices else null


func new_home():
	homes.append(make("Node2D"))
	return homes[-1]


func living(type = "Object"):
	return objects.filter(func(each): return is_instance_valid(each) and each.is_class(type))


func value_for(info):
	var word = pick(Array(info.hint_string.split(",")) + WORDS if info.hint_string else WORDS)
	var fitting = living(info.class_name if info.class_name else "Object")
	var values = {
		TYPE_BOOL: random.randi() % 2 == 0,
		TYPE_INT: pick(INTEGERS),
		TYPE_FLOAT: pick(FLOATS),
		TYPE_VECTOR2: Vector2(pick(FLOATS), pick([0.0, 1.0])),
		TYPE_VECTOR3: Vector3(pick(FLOATS), pick([0.0, 1.0]), 0.0),
		TYPE_STRING: word,
		TYPE_STRING_NAME: StringName(word),
		TYPE_CALLABLE: pick([Callable(), meddle_with_hit]),
		TYPE_DICTIONARY: {word: pick(FLOATS)},
		TYPE_PACKED_STRING_ARRAY:
		PackedStringArray([pick(WORDS), pick(WORDS)].slice(random.randi() % 3)),
		TYPE_PACKED_BYTE_ARRAY: PackedByteArray([160, 1, 2]),
		TYPE_PACKED_INT32_ARRAY: PackedInt32Array([pick(INTEGERS)].slice(random.randi() % 2)),
		TYPE_ARRAY:
		[
			null,
			pick(
				(
					living(
						(
							info.hint_string.get_slice(":", 1)
							if ":" in info.hint_string
							else info.hint_string
						)
					)
					+ [null]
				)
			)
		],
	}
	return (
		values[info.type]
		if values.has(info.type)
		else pick(fitting + fitting + [null, pick(objects), word])
	)


func methods_of(type):
	if not type in known_methods:
		known_methods[type] = methods_by_name(type)
	return known_methods[type]


## Half of them go round in turn, so that none is left out by chance.
func next_method(type):
	var methods = methods_of(type)
	if random.randi() % 2:
		return pick(methods)
	turns[type] = turns.get(type, 0) + 1
	return methods[turns[type] % methods.size()]


func poke(target):
	var type = target.get_class()
	if methods_of(type).is_empty():
		return
	var properties = ClassDB.class_get_property_list(type, true)
	var method = next_method(type)
	var setting = properties.filter(
		func(each):
			return ClassDB.class_get_property_setter(type, each.name) == StringName(method.name)
	)
	var arguments = (setting if setting else method.args).map(value_for)
	var takes_any = method.args and method.args[0].type == TYPE_NIL and target is not PlantSeason
	if method.name in FIRST_ARGUMENTS and takes_any and random.randi() % 4:
		arguments[0] = pick_living(FIRST_ARGUMENTS[method.name])
	if method.name == "add_modifiers" and random.randi() % 4:
		arguments[1] = living("CombatModifier")
	if method.name == "set_state" and random.randi() % 4:
		arguments = [pick(living(type)).get_state()]
	if method.name == "set_snapshot" and random.randi() % 4:
		arguments = [pick(living(type)).snapshot]
	# Long runs of these are slow by right, and test_absurd_spans_end covers them.
	if (
		method.name in ["run", "advance_minutes"]
		or type == "GameClock" and method.name == "advance"
	):
		arguments[0] = min(arguments[0], 1 if type == "BalanceLab" else 7)
	called[type + method.name] = true
	target.callv(method.name, arguments)


func meddle(emitter, arguments):
	if mischief <= 0:
		return
	mischief -= 1
	var target = pick([emitter, pick(objects)] + arguments.filter(is_instance_valid))
	if not is_instance_valid(target):
		return
	var deed = random.randi() % 12
	if deed < 8 or not target is Node:
		poke(pick(living(target.get_class()) + living()) if not target in objects else target)
	else:
		disturb(target, deed - 8)


func meddle_with_hit(hit, source):
	hit.amount += 1
	meddle(pick(objects), [source])


func disturb(node, deed):
	# The engine itself cannot survive the removal of a node that is already leaving the tree.
	var kin = node.get_children() + [node, node.get_parent()]
	if kin.any(
		func(each): return each and (each.has_meta("leaving") or each.is_queued_for_deletion())
	):
		return
	node.set_meta("leaving", true)
	if deed == 0:
		node.free()
		return
	if deed == 1:
		node.queue_free()
	elif node.get_parent():
		node.get_parent().remove_child(node)
	if deed == 3 and is_instance_valid(node):
		new_home().add_child(node)
	if is_instance_valid(node):
		node.remove_meta("leaving")


func populate():
	homes.clear()
	objects = kit_classes().map(func(type): return make(type, {}, new_home()))
	objects += ["player", "animal", "plant"].map(
		func(kind): return make("CombatStats", {kind = kind}, new_home())
	)
	objects += ["eat", "poison"].map(
		func(effect): return make("PlantAreaOfEffect", {effect_type = effect}, new_home())
	)
	living("CombatProjectile")[0].hit = living("CombatHit")[0]
	arm_boxes("2D", CircleShape2D.new())
	arm_boxes("3D", SphereShape3D.new())
	for emitter in living("Node"):
		var id = emitter.get_instance_id()
		for info in ClassDB.class_get_signal_list(emitter.get_class(), true):
			emitter.connect(info.name, func(...arguments): meddle(instance_from_id(id), arguments))


func arm_boxes(dimension, shape):
	var boxes = living("Area" + dimension)
	for box in boxes:
		make("CollisionShape" + dimension, {shape = shape}, box)
		box.set("stats", pick(living("CombatStats")))
		box.set("hit", pick(living("CombatHit")))
		box.set("repeat_seconds", 0.02)


func check_ranges():
	for target in living():
		for property in ClassDB.class_get_property_list(target.get_class(), true):
			var value = target.get(property.name)
			if property.hint == PROPERTY_HINT_RANGE:
				var ends = property.hint_string.split_floats(",")
				check(
					value >= ends[0] and value <= ends[1],
					"%s.%s is %s" % [target.get_class(), property.name, value]
				)


func one_round():
	populate()
	for step in 600:
		mischief = 3
		poke(pick(living()))
		if step % 50 == 49:
			disturb(pick(living("Node")), random.randi() % 4)
			await frames(3)
	mischief = 0
	await frames(2)
	check_ranges()
	# A hit and a status may have come to hold each other.
	for status in living("CombatStatus"):
		status.tick_hit = null
		status.triggers = []
	for hit in living("CombatHit"):
		hit.upgrade = null
	for node in living("Node") + homes:
		if is_instance_valid(node):
			node.free()


func is_fault(entry):
	return "panic" in entry or "test_fuzz.gd" in entry and not "locked" in entry


func test_nothing_panics_hangs_or_leaves_its_range():
	for round_seed in 1500 if long else 60:
		random.seed = round_seed
		var logged = await provoke(one_round)
		same(logged.filter(is_fault).slice(0, 2), [], "seed %d" % round_seed)
	for type in kit_classes():
		for method in methods_by_name(type):
			check(called.has(type + method.name), "%s.%s was never called" % [type, method.name])


func call_on_a_new_object(type, method):
	var object = ClassDB.instantiate(type)
	objects = [object]
	var arguments = method.args.map(value_for)
	object.callv(
		method.name, arguments.map(func(each): return 1 if each is int or each is float else each)
	)
	# A save on a thread reports in the next frame.
	await frames(2)
	if object is Node:
		object.free()


func test_any_method_may_be_the_first_that_a_new_object_gets():
	random.seed = 1
	for type in kit_classes():
		for method in methods_by_name(type):
			var logged = await provoke(call_on_a_new_object.bind(type, method))
			same(logged.filter(is_fault), [], "%s.%s" % [type, method.name])


func test_absurd_spans_end():
	var clock = make("GameClock")
	make("PlantAreaOfEffect", {effect_type = "health"})
	clock.advance(INF)
	clock.advance_minutes((1 << 63) - 1)
	same(clock.day, 200)
