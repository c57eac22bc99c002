extends "combat_case.gd"
## Makes boxes in 2D and in 3D. Each is a ball of radius 1, on a line.

const FAR := 50.0

var dimension := "2D"


func body(place = 0.0, parent = self):
	var made = make("Node" + dimension, {}, null)
	made.position.x = place
	parent.add_child(made)
	return made


func box(type, properties, parent):
	var made = make(type + dimension, properties, null)
	var ball = make("CircleShape2D" if dimension == "2D" else "SphereShape3D", {radius = 1.0})
	make("CollisionShape" + dimension, {shape = ball}, made)
	if parent:
		parent.add_child(made)
	return made


func hitbox(properties = {}, parent = self):
	return box("CombatHitbox", properties.merged({hit = hit(10)}), parent)


func hurtbox(stats, properties = {}):
	return box("CombatHurtbox", properties.merged({stats = stats}), stats.get_parent())


## Stats under a body with one hurtbox.
func target(place = 0.0, properties = {}):
	var stats = make("CombatStats", properties, body(place))
	hurtbox(stats)
	return stats


func move(stats, place):
	stats.get_parent().position.x = place


func steps(count = 4):
	for step in count:
		await get_tree().physics_frame


func healths(crowd):
	return crowd.map(func(stats): return stats.health)
