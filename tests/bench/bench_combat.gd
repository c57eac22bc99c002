extends "comparison.gd"

const Combat := preload("script_combat.gd")
const Boxes := preload("script_boxes.gd")
const ENEMIES := 300
const ENEMIES_A_HERO := 10


func new_stats(properties = {}, parent = self):
	var full = {max_health = HEALTH, health = HEALTH}
	var stats = part("CombatStats", Combat.Stats, full.merged(properties), parent)
	stats.health_changed.connect(on_health_changed)
	return stats


func new_defence():
	var defence = part("CombatDefence", Combat.Defence, {armour = 5})
	defence.resistances[&"fire"] = 0.5
	return defence


func hit_kit(stats: CombatStats, hit: CombatHit) -> void:
	for index: int in CALLS:
		stats.take_hit(hit)


func hit_script(stats: Combat.Stats, hit: Combat.Hit) -> void:
	for index: int in CALLS:
		stats.take_hit(hit)


## Each hit comes to 20, so the shield takes the first half of them.
func take_hits():
	var shield = part("CombatPool", Combat.Pool, {max_value = CALLS * 10.0, value = CALLS * 10.0})
	var stats = new_stats({defence = new_defence(), shield = shield})
	var hit = part("CombatHit", Combat.Hit, {amount = 50, type = &"fire"})
	var began = Time.get_ticks_usec()
	(hit_kit if is_native else hit_script).call(stats, hit)
	var time = float(Time.get_ticks_usec() - began) / CALLS
	return {time = time, result = [stats.health, stats.regenable_health, shield.value]}


func suffer_statuses():
	var tick = part("CombatHit", Combat.Hit, {amount = 6, type = &"fire", lasting = true})
	var burn = part("CombatStatus", Combat.Status, {id = &"burn", seconds = 4.0, tick_hit = tick})
	var slow = part(
		"CombatStatus", Combat.Status, {id = &"slow", seconds = 4.0, speed_factor = 0.5}
	)
	var defence = new_defence()
	var crowd = range(AFFLICTED).map(func(_each): return new_stats({defence = defence}))
	return await time_statuses(crowd, [burn, slow])


func add_box(type, script, properties, body):
	var box = part(type, script, properties, body)
	make("CollisionShape2D", {shape = make("CircleShape2D", {radius = 10.0})}, box)


func new_fighter(team):
	var body = make("Node2D")
	var stats = new_stats({team = team}, body)
	var layers = {collision_layer = team, collision_mask = 0, monitoring = false}
	add_box("CombatHurtbox2D", Boxes.Hurtbox, layers.merged({stats = stats}), body)
	return stats


## Each enemy swings to and fro through a hero, and touches it for a third of the time.
func touch_heroes():
	await get_tree().process_frame
	var heroes = range(ENEMIES / ENEMIES_A_HERO).map(func(_each): return new_fighter(1))
	for index in heroes.size():
		heroes[index].get_parent().position.y = index * 100.0
	var touch = {
		hit = part("CombatHit", Combat.Hit, {}), repeat_seconds = 0.25, collision_layer = 0
	}
	var bodies = []
	for index in ENEMIES:
		var stats = new_fighter(2)
		bodies.append(stats.get_parent())
		bodies[-1].position = Vector2(40.0, index / ENEMIES_A_HERO * 100.0)
		add_box("CombatHitbox2D", Boxes.Hitbox, touch.merged({attacker = stats}), bodies[-1])
	await frames(3)
	var first_frame = Engine.get_physics_frames()
	var swing = func():
		var frame = Engine.get_physics_frames() - first_frame
		for index in ENEMIES:
			bodies[index].position.x = 40.0 * sin(index + frame / 20.0)
	var time = mean(await frame_times(240, swing)) / 1000.0
	await get_tree().process_frame
	return {time = time, result = heroes.map(func(stats): return stats.health)}


func test_take_hit():
	await compare("take_hit through resistance, armour and shield", "us", 9, take_hits)


func test_statuses():
	await compare("2,000 enemies with two statuses each", "ms", 9, suffer_statuses)


func test_contact_boxes():
	await compare("300 enemies with contact boxes", "ms", 9, touch_heroes)
