extends TestCase
## Makes toy worlds, whose random play is often refused with an error, but must never panic.

const ToyWorld := preload("toy_world.gd")


func quietly(action):
	var logged = await provoke(action)
	same(logged.filter(func(entry): return "panic" in entry or ".gd:" in entry).slice(0, 2), [])


func new_world(seed_value):
	var world = ToyWorld.new()
	add_child(world)
	world.build(seed_value)
	return world


func played_world(seed_value, steps):
	var made = []
	await quietly(
		func():
			made.append(new_world(seed_value))
			made[0].play(steps)
	)
	return made[0]


## The state of a new node that was given this one.
func reopened(state):
	var defence = make("CombatDefence", {health_per_second = 0.7})
	var tuning = {
		weapons = [Weapon.new(), Weapon.new()], defence = defence, max_attribute = &"area"
	}
	var node = make(state["class"], tuning, null)
	check(node.set_state(state), node.last_error)
	var now = through_json(node.get_state())
	node.free()
	return now


## Shows only the first difference.
func same_lists(found, expected, what):
	for index in mini(found.size(), expected.size()):
		if found[index] != expected[index]:
			same(found[index], expected[index], "%s, entry %d:" % [what, index])
			return
	same(found.size(), expected.size(), what)
