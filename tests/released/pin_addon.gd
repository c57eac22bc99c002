extends "../state/state_case.gd"
## Writes the addon's fixtures of a new release into the folder $ARCADE_RELEASE.

const Designer := preload("../state/toy_designer.gd")
const Interface := preload("interface.gd")
const STATES_PER_CLASS := 2
## Their states need a game's content. The saved runs in `player` have them.
const IN_SAVED_RUNS := ["ArtilleryLadder", "ArtilleryMatch", "CombatRun", "PlantSeason"]
const PLAIN_TYPES := [TYPE_BOOL, TYPE_INT, TYPE_FLOAT, TYPE_STRING, TYPE_STRING_NAME]

var folder := OS.get_environment("ARCADE_RELEASE")


func test_the_interface():
	var facts = Interface.new().describe()
	check(facts.size() > 1000)
	write(folder.path_join("interface.txt"), "\n".join(facts) + "\n")


func test_the_state_of_every_node():
	var by_class = {}
	for seed_value in 4:
		var world = await played_world(seed_value, 300)
		var states = world.nodes.map(func(node): return through_json(node.get_state()))
		world.free()
		await provoke(func(): states.map(keep_if_it_stands_alone.bind(by_class)))
	same(ToyWorld.saved_classes().filter(func(type): return not by_class.get(type)), IN_SAVED_RUNS)
	var lines = []
	for states in by_class.values():
		lines += states.map(func(state): return JSON.stringify(state, "", false, true))
	write(folder.path_join("states.json"), "[\n%s\n]\n" % ",\n".join(lines))


## A state that needs its world's tuning cannot be checked without that world.
func keep_if_it_stands_alone(state, by_class):
	var kept = by_class.get_or_add(state["class"], [])
	var earlier_faults = faults.duplicate()
	if kept.size() < STATES_PER_CLASS and not state in kept and holds_all(reopened(state), state):
		kept.append(state)
	faults = earlier_faults


func test_a_sample_of_every_resource():
	var dice = RandomNumberGenerator.new()
	dice.seed = 1
	var designer = Designer.new(dice, [])
	var types = kit_classes().filter(func(type): return ClassDB.is_parent_class(type, "Resource"))
	var samples = []
	await quietly(func(): samples.assign(types.map(designer.new_resource)))
	var holder = Resource.new()
	holder.set_meta("samples", samples.map(func(sample): return [sample, plain_values(sample)]))
	same(ResourceSaver.save(holder, folder.path_join("resources.tres")), OK)


func plain_values(resource):
	var values = {}
	for property in ClassDB.class_get_property_list(resource.get_class(), true):
		if property.usage & PROPERTY_USAGE_STORAGE and property.type in PLAIN_TYPES:
			values[property.name] = resource.get(property.name)
	return values
