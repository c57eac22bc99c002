extends Node2D
## A game with one of each hit and miss, for the Combat tab. It takes each order from a file's name.

var next_place := Vector2.ZERO


func _ready():
	var knight = creature("Knight", 1, Vector2(-500, 0), {attributes = {&"attack": 10.0}})
	await order("fight")
	arm(knight)
	for arrangement in [hitboxes, hitboxes_in_time, abilities, shots]:
		await arrangement.call()
	await order("crowd")
	var crowd = range(300).map(
		func(index): return creature("Rat%d" % index, 2, Vector2(0, 900), {max_health = 1000000})
	)
	while true:
		for rat in crowd:
			rat.get_node("Stats").take_damage(1, knight)
		await wait(0.1)


func order(title):
	while not FileAccess.file_exists("res://game/" + title):
		await wait(0.05)


func wait(seconds):
	await get_tree().create_timer(seconds, false, true).timeout


func add(parent, type, title, properties = {}):
	var node = ClassDB.instantiate(type)
	for property in properties:
		node.set(property, properties[property])
	if parent:
		node.name = title
		if node is CollisionObject2D:
			add(node, "CollisionShape2D", "Shape", {shape = CircleShape2D.new()})
		if node is CollisionObject3D:
			add(node, "CollisionShape3D", "Shape", {shape = SphereShape3D.new()})
		parent.add_child(node)
	return node


func hit(properties = {}):
	return add(null, "CombatHit", "", properties)


func creature(title, team, place, stats = {}, hurtbox = {}):
	var body = add(self, "StaticBody2D", title, {position = place})
	add(body, "CombatStats", "Stats", stats.merged({team = team}))
	if hurtbox != null:
		add(body, "CombatHurtbox2D", "Hurtbox", hurtbox)
	return body


## An attacker and his target, on a spot of their own.
func pair(title, stats = {}, hurtbox = {}, gap = 0.0):
	next_place.x += 500.0
	var target = creature(title, 2, next_place + Vector2(0, gap), stats, hurtbox)
	return [creature(title + "Foe", 1, next_place), target]


func sword(bearer, properties = {}):
	return add(bearer, "CombatHitbox2D", "Sword", properties.merged({hit = hit()}))


func arm(knight):
	var might = add(null, "CombatModifier", "", {attribute = &"attack", add = 5.0})
	var rage = add(null, "CombatStatus", "", {id = &"rage", seconds = 600.0, modifiers = [might]})
	knight.get_node("Stats").apply_status(rage)
	knight.get_node("Stats").defence = add(null, "CombatDefence", "", {armour = 2})
	add(knight, "CombatAbility", "Shout", {cooldown = 600.0}).try_use()


func hitboxes():
	sword(pair("Struck", {attributes = {&"armour": 3.0}})[0])
	sword(pair("Masked", {}, {collision_layer = 4})[0])
	sword(pair("Friend", {team = 1})[0])
	sword(pair("MaskedFriend", {team = 1}, {collision_layer = 4})[0])
	sword(pair("Bare", {}, null)[0])
	sword(pair("Unseen", {}, {monitorable = false})[0])
	sword(pair("Off")[0], {active = false})
	sword(pair("Unarmed")[0], {hit = null})
	sword(pair("Nimble", {attributes = {&"dodge_chance": 1.0}})[0]).activate(0.1)
	var solid = add(self, "Node3D", "Solid")
	add(solid, "CombatStats", "Stats")
	add(solid, "CombatHurtbox3D", "Hurtbox", {collision_layer = 6})
	add(self, "CombatHitbox3D", "Spikes", {hit = hit()})
	var safe = pair("Safe")
	safe[1].get_node("Stats").auto_advance = false
	safe[1].get_node("Stats").make_invulnerable(0.4)
	sword(safe[0])
	await wait(0.7)


func hitboxes_in_time():
	var swinger = pair("Back")
	var blade = sword(swinger[0])
	blade.activate(0.9)
	var thrust = pair("First")
	sword(thrust[0], {max_targets = 1}).activate(0.4)
	await wait(0.1)
	creature("Second", 2, next_place)
	blade.position.y = 100.0
	await wait(0.1)
	blade.position.y = 0.0
	await wait(0.1)
	blade.active = false


func abilities():
	var mages = pair("Far", {}, {}, 200.0)
	var use = func(title, properties):
		add(mages[0], "CombatAbility", title, properties).try_use(mages[1])
	use.call("Poke", {target_hit = hit(), reach = 20.0})
	use.call("Poor", {cost = 5.0})
	use.call("Locked", {required_tags = [&"armed"]})
	var burn = add(
		null,
		"CombatStatus",
		"",
		{id = &"burn", seconds = 0.1, tick_seconds = 0.1, tick_hit = hit()}
	)
	use.call("Zap", {target_hit = hit({statuses = [burn]}), cooldown = 2.0})
	for frame in 5:
		mages[0].get_node("Zap").try_use(mages[1])
		await get_tree().physics_frame
	await wait(0.2)


func shots():
	for target in [["ShotMasked", {}, {collision_layer = 4}], ["ShotFriend", {team = 1}, {}]]:
		var duel = pair(target[0], target[1], target[2], 40.0)
		var arrow = add(null, "CombatProjectile", "", {hit = hit(), target_mask = 1, seconds = 0.3})
		add(duel[0], "CombatAbility", "Bow", {projectile = arrow}).try_use(duel[1])
	await wait(0.5)
	creature("Last", 2, Vector2(0, -900)).get_node("Stats").take_damage(100)
