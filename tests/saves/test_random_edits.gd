extends "scene_case.gd"
## After any edits, each node that survives has its state, and all else is listed as skipped.

var _names = 0


func new_name():
	_names += 1
	return "N%d" % _names


func add_random():
	var parent = plan.nodes.filter(func(node): return node.name != "Save").pick_random()
	var what = ["Node2D", "CombatStats", "CombatStats", goblin].pick_random()
	plan.add(parent, new_name(), what)


func editable():
	return plan.nodes.slice(1).filter(func(node): return node.name != "Save")


func edit_randomly():
	var node = editable().pick_random()
	var other = editable().pick_random()
	match randi() % 8:
		0:
			node.name = new_name()
		1:
			if not plan.is_within(other, node):
				node.parent = other
		2:
			add_random()
		3:
			if editable().filter(func(each): return not plan.is_within(each, node)).size() > 2:
				plan.remove(node)
		4:
			plan.nodes.erase(node)
			plan.nodes.insert(randi_range(1, plan.nodes.size()), node)
		5:
			(node if is_same(node.what, "CombatStats") else goblin_stats).values.max_health = randi_range(
				100, 900
			)
		6:
			goblin_stats.name = new_name()
		7:
			var title = node.name
			node.name = other.name
			other.name = title


func stats_path(node):
	if is_same(node.what, "CombatStats"):
		return plan.path_of(node)
	return plan.path_of(node) + "/" + goblin_stats.name if is_same(node.what, goblin) else ""


func designed_maximum(node):
	return (node if is_same(node.what, "CombatStats") else goblin_stats).values.get(
		"max_health", 100
	)


## Returns, by id, each node's health, or null for one that was freed, and the path of its stats.
func play():
	var played = {}
	for node in editable():
		if randf() < 0.1 and level.has_node(plan.path_of(node)):
			level.get_node(plan.path_of(node)).free()
	for node in editable():
		var stats = level.get_node_or_null(stats_path(node))
		if stats:
			stats.health = randi_range(1, 99)
		var is_there = level.has_node(plan.path_of(node))
		played[node.id] = {
			is_there = is_there, health = stats.health if stats else 0, path = stats_path(node)
		}
	return played


func is_freed(node, played):
	return (
		node != null
		and (not played.get(node.id, {is_there = true}).is_there or is_freed(node.parent, played))
	)


func one_round(what):
	while editable().size() < 14:
		add_random()
	start()
	var played = play()
	keep()
	for edit in randi_range(1, 12):
		edit_randomly()
	var skipped = restart_and_load()
	var survivors = editable().filter(func(node): return not is_freed(node, played))
	for node in editable():
		same(level.has_node(plan.path_of(node)), node in survivors, what + " " + plan.path_of(node))
	for node in survivors.filter(stats_path):
		var stats = level.get_node(stats_path(node))
		var maximum = designed_maximum(node)
		same(
			[stats.health, stats.max_health],
			[played.get(node.id, {health = maximum}).health, maximum],
			what
		)
	var surviving_ids = survivors.map(func(node): return node.id)
	for id in played.keys().filter(func(each): return played[each].health > 0):
		same(played[id].path in skipped, id not in surviving_ids, what + " " + played[id].path)


func test_each_survivor_has_its_state_and_all_else_is_skipped():
	for round_number in 1000 if long else 60:
		seed(round_number)
		one_round("round %d" % round_number)
		for file in DirAccess.get_files_at("user://"):
			if ".kept" in file:
				DirAccess.remove_absolute("user://" + file)
