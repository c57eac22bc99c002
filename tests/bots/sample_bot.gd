extends RefCounted
## Plays the addon's arena and yard by their keys.

const LAVA := Vector2(420, 250)
const CLOUD := Vector2(0.0, -1.5)


## To the nearest of eight directions.
static func steer(heading):
	var lean = heading.normalized()
	Hands.key(KEY_LEFT, lean.x < -0.38)
	Hands.key(KEY_RIGHT, lean.x > 0.38)
	Hands.key(KEY_UP, lean.y < -0.38)
	Hands.key(KEY_DOWN, lean.y > 0.38)


static func monsters_of(arena):
	var is_alive = func(fighter): return fighter.stats.team != 1 and not fighter.stats.is_dead()
	return arena.get_node("Fighters").find_children("*", "CharacterBody2D", false).filter(is_alive)


## Steel for all but the knight, and fire for him.
static func play_arena(arena, hero_name = "Hero"):
	var hero = arena.get_node("Fighters/" + hero_name)
	var monsters = monsters_of(arena)
	if monsters.is_empty():
		return
	var distance = func(monster): return hero.position.distance_to(monster.position)
	monsters.sort_custom(func(a, b): return distance.call(a) < distance.call(b))
	var way = monsters[0].position - hero.position
	var is_facing = absf(hero.facing.angle_to(way)) < 0.45
	if monsters[0].name == "Knight" and way.length() < 150.0:
		_burn_knight(hero, way)
	elif way.length() < 62.0 and is_facing:
		steer(Vector2.ZERO)
		Hands.type(KEY_Z)
	else:
		steer(_around_lava(hero.position, way))


## Keeps the cloud between itself and the guard until he is well poisoned, then fights.
static func play_yard(yard):
	var runner = yard.get_node("Runner")
	var guard = yard.get_node("Guard")
	var here = Vector2(runner.position.x, runner.position.z)
	var there = Vector2(guard.position.x, guard.position.z)
	var way = there - here
	if way.length() < 2.0:
		var facing = Vector2(runner.facing.x, runner.facing.z)
		var must_turn = facing.dot(way) < way.length() * 0.7
		steer(way if must_turn else Vector2.ZERO)
		Hands.type(KEY_Z)
	elif guard.velocity == Vector3.ZERO:
		steer(Vector2(1.0, 0.0))
	else:
		var refuge = CLOUD + (CLOUD - there).normalized() * 2.6
		var from_cloud = here - CLOUD
		var heading = (refuge - here).limit_length(1.0)
		if from_cloud.length() < 2.5:
			heading += from_cloud.normalized()
		steer(heading if heading.length() > 0.3 else Vector2.ZERO)
	Hands.key(KEY_SHIFT, guard.velocity != Vector3.ZERO)


static func _burn_knight(hero, way):
	var misses_by = absf(hero.facing.cross(way))
	var has_mana = hero.get_node("Arm/Fire").can_pay()
	if has_mana and misses_by < 16.0 and hero.facing.dot(way) > 0.0:
		Hands.type(KEY_X)
	elif way.length() < 36.0:
		Hands.type(KEY_C)
	steer(_around_lava(hero.position, way if has_mana else -way))


static func _around_lava(place, heading):
	var from_lava = (place - LAVA) / Vector2(110.0, 65.0)
	if from_lava.length() > 1.0 or from_lava.dot(heading) > 0.0:
		return heading
	var along = from_lava.orthogonal()
	return along * signf(along.dot(heading)) + from_lava * 0.3
