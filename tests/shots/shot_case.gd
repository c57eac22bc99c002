extends "../combat/box_case.gd"
## A range for shots, in 2D or 3D. A shot of radius 0.25 goes 1 in a tick, and a target has a
## radius of 1. A point is written as in 2D, and lies on the ground in 3D.

const PICTURE := preload("res://addons/arcade_kit/hud/art/bolt.png")

var space:
	get:
		if space == null:
			space = make("CombatSpace" + dimension, {auto_advance = false})
		return space


func at(x, y = 0.0):
	return Vector2(x, y) if dimension == "2D" else Vector3(x, 0.0, y)


func down():
	return Vector2.DOWN if dimension == "2D" else Vector3.DOWN


func bolt(properties = {}):
	var usual = {hit = hit(10), speed = 60.0, radius = 0.25}
	return make("CombatProjectile", properties.merged(usual))


func target_at(x, y, properties = {}):
	var stats = target(x, properties)
	stats.get_parent().position = at(x, y)
	return stats


func hurtbox_of(stats):
	return stats.get_parent().get_child(1)


func slab(width, length):
	if dimension == "2D":
		return make("RectangleShape2D", {size = Vector2(width, length)})
	return make("BoxShape3D", {size = Vector3(width, length, length)})


## A thin one across the line of fire.
func wall(place, type = "StaticBody", properties = {}):
	var made = make(type + dimension, properties.merged({position = at(place)}), null)
	make("CollisionShape" + dimension, {shape = slab(0.2, 40.0)}, made)
	add_child(made)
	return made


## Fires along the line, and lets that shot end.
func shoot(projectile, attacker = null, from = 0.0):
	space.fire(projectile, at(from), at(1.0), attacker)
	space.advance(60.0)


func near_point(found, expected, within = 0.01):
	check(found.distance_to(expected) <= within, "expected %s, found %s" % [expected, found])


func ability(stats, properties = {}):
	return make("CombatAbility", properties.merged({auto_advance = false}), stats.get_parent())


func spaces_under(node):
	return [] + node.find_children("*", "CombatSpace" + dimension, true, false)


func user(properties = {}):
	return target(0.0, properties.merged({team = 1, auto_advance = false}))


## Enough shots side by side that the space asks about their whole area.
func fire_many(properties = {}):
	var shot = bolt(properties)
	for index in 80:
		space.fire(shot, at(0.0, index / 8.0 - 5.0), at(1.0))
