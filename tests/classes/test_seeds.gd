extends TestCase
## At `random_seed` 0 a node draws its seed from Godot's generator.

const STARTED := ["ArtilleryLadder", "ArtilleryMatch", "BoxingMatch", "CombatRun", "PlantSeason"]


func seeded_classes():
	var has_seed = func(type): return ClassDB.class_has_method(type, "get_random_seed")
	return kit_classes().filter(has_seed)


func new_node(type, parent = self):
	var node = make(type, {auto_advance = false}, parent)
	match type:
		"ArtilleryLadder":
			node.duel = make("ArtilleryMatch", {}, node)
			node.rivals = [make("ArtilleryRival")]
		"ArtilleryGunner":
			node.duel = make("ArtilleryMatch", {random_seed = 1}, node)
			node.meter = make("PowerMeter", {}, node)
			node.aim = make("BarrelAim", {}, node)
			node.duel.start()
		"CombatLoadout":
			node.pool = [make("CombatUpgrade", {id = &"edge"})]
		"CombatRun":
			node.regions = [make("CombatRegion", {plan = ["boss"], bosses = ["lair"]})]
		"WeaponRack":
			node.weapons = [make("Weapon")]
	return node


## Has a node roll its dice, and returns the seed that it did so with.
func roll(node):
	match node.get_class():
		"ArtilleryGunner":
			node.take_turn()
		"CombatLoadout":
			node.grant_picks(1)
		"CombatStats":
			node.take_hit(make("CombatHit", {amount = 1, max_amount = 2}))
		"LootTable":
			node.roll()
		"WeaponRack":
			node.strike(make("CombatStats", {}, node))
		"Weather":
			node.set_weather("rain")
		_:
			node.start()
	return node.random_seed


func drops_of(loot):
	return range(40).map(func(_each): return loot.roll())


func count_distinct(values):
	var distinct = {}
	for value in values:
		distinct[value] = true
	return distinct.size()


func test_two_nodes_draw_two_seeds_and_godots_seed_repeats_them():
	check(seeded_classes().size() >= 10)
	for type in seeded_classes():
		var runs = []
		for run in 2:
			var pair = [new_node(type), new_node(type)]
			seed(7)
			runs.append(pair.map(roll))
		same(count_distinct(runs[0] + [0]), 3, type)
		same(runs[1], runs[0], type)


func test_twelve_default_loot_tables_drop_differently():
	seed(1)
	same(count_distinct(range(12).map(func(_each): return drops_of(make("LootTable")))), 12)


func test_three_default_weathers_follow_three_schedules():
	seed(1)
	var clock = make("GameClock")
	var events = [-1, 0, 1].map(func(shift): return make("WeatherEvent", {modifier = shift}))
	var forecasts = []
	for each in 3:
		forecasts.append(listen(make("Weather", {events = events}), ["modifier_changed"]))
	clock.advance_minutes(5000)
	same(count_distinct(forecasts), 3)


func test_default_racks_on_hard_have_their_auras_in_different_places():
	seed(1)
	var places = []
	for each in 20:
		var weapons = range(4).map(func(_slot): return Weapon.new())
		var rack = make("WeaponRack", {weapons = weapons, difficulty = "hard"})
		places.append(range(4).filter(rack.has_aura))
	check(count_distinct(places) > 1)


func test_each_start_draws_anew_unless_a_seed_was_chosen():
	for type in STARTED:
		var node = new_node(type)
		var first = roll(node)
		check(roll(node) != first, type)
		node.random_seed = 5
		same([roll(node), roll(node)], [5, 5], type)
		node.random_seed = 0
		check(roll(node) not in [0, 5], type)


func test_a_state_keeps_the_drawn_seed():
	for type in seeded_classes():
		var original = new_node(type)
		var drawn = roll(original)
		var twin = new_node(type)
		check(twin.set_state(through_json(original.get_state())), twin.last_error)
		same(twin.random_seed, drawn, type)
		if type not in STARTED:
			same(roll(twin), drawn, type)


func test_a_state_from_before_the_first_roll_has_the_same_future():
	var original = make("LootTable")
	var twin = make("LootTable")
	twin.set_state(original.get_state())
	same(drops_of(twin), drops_of(original))


func test_a_replay_keeps_the_drawn_seed():
	var played = new_node("BoxingMatch")
	var drawn = roll(played)
	played.advance(20.0)
	check(played.save_replay("user://drawn.json"), played.last_error)
	var shown = new_node("BoxingMatch")
	check(shown.play_replay("user://drawn.json"), shown.last_error)
	shown.advance(20.0)
	same([shown.random_seed, shown.player_stamina], [drawn, played.player_stamina])


func seeds_of_copies(node):
	var scene = PackedScene.new()
	scene.pack(node)
	var seeds = []
	for copy in [scene.instantiate(), node.duplicate()]:
		seeds.append(copy.random_seed)
		copy.free()
	return seeds


func test_a_copy_keeps_a_chosen_seed_and_not_a_drawn_one():
	for type in seeded_classes():
		var node = new_node(type)
		roll(node)
		same(seeds_of_copies(node), [0, 0], type)
		node.random_seed = node.random_seed
		same(seeds_of_copies(node), [node.random_seed, node.random_seed], type)
