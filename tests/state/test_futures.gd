extends "state_case.gd"
## A node that is given a state goes on as the original does.

const STATELESS := [
	"ArcadeSave",
	"CombatHurtbox2D",
	"CombatHurtbox3D",
	"CombatSync",
	"PlayerStaminaBar",
	"SplitHealthBar"
]
## Their states hold more than in version 1.
const GROWN := [
	"ArtilleryGunner",
	"ArtilleryMatch",
	"BalanceLab",
	"BoxingCareer",
	"BoxingMatch",
	"CombatPool",
	"CombatStats",
	"PlantGrowth"
]

## The classes whose state had left that of a new node as it was saved.
var moved_on = {}


func future_of(world, seed_value):
	var at_once = world.readings()
	world.story.clear()
	world.dice.seed = seed_value + 1000
	# A node with no seed of its own draws one at each start.
	seed(seed_value)
	world.play(500)
	var future = at_once + world.story + world.readings()
	world.free()
	return future


func one_round(seed_value, uses_snapshots = false):
	var original = new_world(seed_value)
	original.play(original.dice.randi_range(1, 1200))
	var states = original.nodes.map(func(node): return through_json(node.get_state()))
	var snapshots = original.nodes.map(func(node): return node.get(&"snapshot"))
	var retuning = original.retuning.duplicate()
	var expected = future_of(original, seed_value)

	var twin = new_world(seed_value)
	for change in retuning:
		twin.nodes[change[0]].set(change[1], change[2])
	twin.story.clear()
	var order = range(states.size())
	if seed_value % 2:
		order.reverse()
	for index in order:
		var node = twin.nodes[index]
		if through_json(node.get_state()) != states[index]:
			moved_on[node.get_class()] = true
		if uses_snapshots and snapshots[index] != null:
			node.snapshot = snapshots[index]
		else:
			check(node.set_state(states[index]), node.last_error)
	same(twin.story.filter(func(entry): return not entry[1].ends_with("_changed")), [])
	same_lists(future_of(twin, seed_value), expected, "seed %d" % seed_value)


func test_every_node_has_a_state_but_those_that_only_show_store_or_pass_on():
	var nodes = kit_classes().filter(func(type): return ClassDB.is_parent_class(type, "Node"))
	same(nodes.filter(func(type): return not type in ToyWorld.saved_classes()), STATELESS)


func slow_test_every_class_saved_at_a_random_moment_has_the_same_future():
	for seed_value in 600 if long else 25:
		await quietly(one_round.bind(seed_value))
	same(ToyWorld.saved_classes().filter(func(type): return not moved_on.has(type)), [])


func slow_test_a_snapshot_gives_the_same_future_in_another_world():
	for seed_value in 300 if long else 12:
		await quietly(one_round.bind(seed_value, true))


func test_a_played_world_goes_back_to_what_was_captured():
	var save = make("ArcadeSave")
	for seed_value in 5:
		var world = await played_world(seed_value, 400)
		var kept = world.nodes.filter(
			func(node): return not (node is HighScores or node is SettingsFile)
		)
		# Being a replica is tuning, which must be the same as a state is taken and put back.
		for node in world.nodes:
			node.set("replica", false)
		var states = through_json(save.capture(world))
		same(states.size(), kept.size())
		var before = kept.map(func(node): return node.get_state())
		var followed = world.nodes.map(func(node): return node.get("max_attribute"))
		await quietly(world.play.bind(400))
		for node in world.nodes:
			node.set("min_angle", -360.0)
			node.set("max_angle", 360.0)
			node.set("replica", false)
			node.set("max_attribute", followed.pop_front())
		check(save.restore(world, states), save.last_error)
		same_lists(kept.map(func(node): return node.get_state()), before, "restored")
		world.free()


func stored_states(file):
	return JSON.parse_string(FileAccess.get_file_as_string("res://tests/fixtures/" + file))


## The values of a CombatStats have moved under "vitals" since.
func as_version_1(state):
	if state["class"] != "CombatStats":
		return state
	same([state.statuses, state.vitals.part_health], [[], 0.0])
	return state.vitals.merged({"class": "CombatStats", "version": 1.0})


func test_the_states_of_version_1_open_whole():
	var states = stored_states("states_v1.json")
	check(states.size() >= 20)
	for state in states:
		var now = as_version_1(reopened(state))
		var has_grown = state["class"] in GROWN
		check(holds_all(now, state) if has_grown else now == state, state["class"] + " changed")


func test_the_states_of_each_release_open_whole():
	for release in ["0.2.0", "0.3.0"]:
		var states = stored_states(release + "/states.json")
		check(states.size() >= 30)
		for state in states:
			check(holds_all(reopened(state), state), "%s of %s" % [state["class"], release])


func test_the_states_of_combat_open_whole():
	var states = stored_states("states_combat.json") + stored_states("states_fractions.json")
	states += stored_states("states_attributes.json")
	states += stored_states("states_shots.json")
	same(states.size(), 16)
	for state in states:
		check(holds_all(reopened(state), state), state["class"] + " changed")


func test_the_states_of_a_ladder_with_purchases_and_rationed_fuel_open_whole():
	var states = stored_states("states_ladder.json")
	same(states.size(), 3)
	for state in states:
		check(holds_all(reopened(state), state), state["class"] + " changed")


func test_the_states_of_shots_with_an_origin_open_whole():
	var dart = make("CombatProjectile", {id = &"dart", hit = make("CombatHit", {amount = 4})})
	for state in stored_states("states_origins.json"):
		same([reopened(state), state.volleys[0].projectile.numbers.id], [state, String(dart.id)])


func test_the_states_of_a_lab_a_match_in_headgear_and_a_season_with_news_open_whole():
	var states = stored_states("states_headgear_and_market.json")
	same(states.map(func(state): return state.version), [3.0, 3.0, 3.0])
	var market = states.pop_back()
	for state in states:
		check(holds_all(reopened(state), state), state["class"] + " changed")
	# A season takes the ids of its outlooks from its own tuning.
	var season = (await open("res://games/garden/garden.tscn")).get_node("Season")
	# The game would answer the dawn with another gift.
	season.set_block_signals(true)
	check(season.set_state(market), season.last_error)
	check(holds_all(through_json(season.get_state()), market), "PlantSeason changed")
