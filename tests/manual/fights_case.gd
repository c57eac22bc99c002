extends "../combat/combat_case.gd"
## The hero and the slime of docs/guides/combat.md, which the guides after it build on.
##
## A test fills `level` outside the tree, as the editor does, and then calls `run`.

const RECIPES := "res://tests/recipes/"

var level
var hero
var slime


func begin(slime_x = 50.0):
	level = make("Node2D", {}, null)
	hero = creature("Hero", 1, Vector2.ZERO)
	slime = creature("Slime", 2, Vector2(slime_x, 0))


func run():
	for node in level.find_children("*", "", true, false):
		if node.owner == null:
			node.owner = level
	add_child(level)
	await frames(3)


## Adds a node that is named after its class, unless `values` has a name.
func add(parent, what, values = {}):
	return make(what, {name = what}.merged(values, true), parent)


func recipe(path):
	return load(RECIPES + path)


## Adds a box or a body with a circle of the default size.
func shaped(parent, what, values = {}):
	var made = add(parent, what, values)
	add(made, "CollisionShape2D", {shape = CircleShape2D.new()})
	return made


func creature(title, team, place):
	var body = shaped(level, "CharacterBody2D", {name = title, position = place})
	add(body, "CombatStats", {team = team})
	shaped(body, "CombatHurtbox2D")
	return body


func stats_of(body):
	return body.get_node("CombatStats")


func health_of(bodies):
	return bodies.map(func(body): return stats_of(body).health)


func add_sword(deals):
	var values = {script = recipe("combat/sword.gd"), position = Vector2(40, 0), active = false}
	return shaped(hero, "CombatHitbox2D", values.merged({hit = deals}))


## Presses Space, and waits until the swing is over.
func swing():
	Hands.type(KEY_SPACE)
	await frames(20)


func burning():
	return status(&"burn", {tick_hit = hit(4, {type = &"fire"})})


func shot_of(amount, values = {}):
	return make("CombatProjectile", values.merged({hit = hit(amount)}))
