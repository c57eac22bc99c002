extends TestCase


static func applies():
	return "lazy" not in OS.get_cmdline_user_args()


func on_thread(work):
	var thread = Thread.new()
	thread.start(work)
	return thread.wait_to_finish()


## A scene gets one thread: Godot 4.6's headless renderer fails if two make textures at once.
func load_on_threads(path):
	var many = path.ends_with(".tres")
	ResourceLoader.load_threaded_request(path, "", many, ResourceLoader.CACHE_MODE_IGNORE)
	while ResourceLoader.load_threaded_get_status(path) == ResourceLoader.THREAD_LOAD_IN_PROGRESS:
		OS.delay_msec(1)
	# Godot 4.6 leaks the load's token if it is fetched just as its thread ends.
	OS.delay_msec(30)
	return ResourceLoader.load_threaded_get(path)


func test_every_resource_loads_on_a_thread():
	for type in kit_classes().filter(func(each): return ClassDB.is_parent_class(each, "Resource")):
		var path = "user://%s.tres" % type
		ResourceSaver.save(make(type, {resource_name = "Kept"}), path)
		var loaded = load_on_threads(path)
		same([loaded.get_class(), loaded.resource_name], [type, "Kept"])
	var boxer = load_on_threads("res://tests/fixtures/boxer_v1.tres")
	check(boxer.attacks[0] is BoxerAttack)


func test_every_scene_of_the_addon_loads_and_is_made_on_a_thread():
	for path in files("res://addons/arcade_kit", ".tscn"):
		if "/editor/" in path:
			continue
		var scene = load_on_threads(path)
		var made = on_thread(scene.instantiate)
		add_child(made)
		await frames(2)
		check(made.is_node_ready(), path)
		made.free()


func test_a_level_behind_a_loading_screen_plays():
	var level = load_on_threads("res://games/garden/garden.tscn")
	var garden = on_thread(level.instantiate)
	add_child(garden)
	await frames(70)
	check(garden.get_node("GameClock").minute > 0, "its clock runs")


func build_field():
	var field = Node2D.new()
	var stats = make(
		"CombatStats", {kind = "animal", sprint_held = true}, make("Node2D", {}, field)
	)
	make("SplitHealthBar", {name = "Bar", stats = stats}, field)
	make("PlantAreaOfEffect", {effect_type = "poison"}, field)
	make("GameClock", {seconds_per_minute = 0.1}, field)
	var heard = listen(stats, ["damaged"])
	stats.take_damage(10)
	return {field = field, stats = stats, heard = heard.duplicate()}


func test_nodes_set_up_on_many_threads_work_in_the_tree():
	var built = range(40)
	var build = func(index): built[index] = build_field()
	var group = WorkerThreadPool.add_group_task(build, 40, 4, true)
	WorkerThreadPool.wait_for_group_task_completion(group)
	for index in built.size():
		built[index].field.position.x = index * 100
		add_child(built[index].field)
	await frames(40)
	for each in built:
		same(each.heard, [["damaged", 10, null, false]])
		same([each.stats.health, each.field.get_node("Bar").value], [85, 85.0])
		check(each.stats.stamina < 450, "it keeps time")


func test_a_node_on_a_thread_may_be_linked_to_one_in_the_tree():
	var stats = make("CombatStats", {health = 70})
	var link = func():
		return ["SplitHealthBar", "PlayerStaminaBar", "Lives"].map(make.bind({stats = stats}, null))
	var followers = on_thread(link)
	for follower in followers:
		add_child(follower)
	same(followers[0].value, 70.0)
	stats.stamina = 250
	stats.take_damage(70)
	same([followers[0].value, followers[1].value, followers[2].lives], [0.0, 50.0, 2])


func test_many_threads_may_fight_with_the_same_resources():
	var burn = make("CombatStatus", {id = &"burn", tick_hit = make("CombatHit", {amount = 6})})
	var bolt = make("CombatHit", {amount = 25, statuses = [burn]})
	var defence = make("CombatDefence", {armour = 5})
	var healths = range(200)
	var fight = func(index):
		var shield = make("CombatPool", {value = 5.0}, null)
		var stats = make("CombatStats", {defence = defence, shield = shield}, null)
		stats.take_hit(bolt)
		stats.advance(3.0)
		healths[index] = stats.health
		stats.free()
		shield.free()
	var group = WorkerThreadPool.add_group_task(fight, 200, 4, true)
	WorkerThreadPool.wait_for_group_task_completion(group)
	same(healths.count(67), 200)


func test_a_busy_node_may_leave_the_tree_and_be_freed_on_a_thread():
	var stats = make("CombatStats", {sprint_held = true})
	await frames(2)
	remove_child(stats)
	on_thread(func(): stats.free())
	await frames(2)
	check(not is_instance_valid(stats))


func test_every_call_from_a_thread_to_a_node_in_the_tree_gets_one_error():
	for type in kit_classes().filter(func(each): return ClassDB.is_parent_class(each, "Node")):
		var node = make(type)
		var properties = ClassDB.class_get_property_list(type, true)
		var getters = properties.map(
			func(each): return String(ClassDB.class_get_property_getter(type, each.name))
		)
		for method in methods_by_name(type):
			if method.flags & METHOD_FLAG_STATIC:
				continue
			var arguments = method.args.map(func(each): return type_convert(null, each.type))
			var call_it = on_thread.bind(node.callv.bind(method.name, arguments))
			if method.name in getters:
				check(call_it.call() == node.call(method.name), "a property can be read")
			else:
				await refused(call_it, [type, method.name.trim_prefix("set_"), "call_deferred"])


func test_a_refused_call_changes_nothing_and_a_deferred_one_arrives():
	var stats = make("CombatStats")
	await refused(on_thread.bind(func(): stats.health -= 10), ["health", "another thread"])
	var rack = make("WeaponRack", {weapons = [Weapon.new()]}, null)
	await refused(on_thread.bind(rack.strike.bind(stats)), ["target", "another thread"])
	rack.free()
	on_thread(func(): stats.take_damage.call_deferred(5))
	await frames(2)
	same(stats.health, 95)


func test_nodes_that_roll_on_many_threads_draw_different_seeds():
	var seeds = range(40)
	var roll = func(index):
		var loot = LootTable.new()
		loot.roll()
		seeds[index] = loot.random_seed
		loot.free()
	WorkerThreadPool.wait_for_group_task_completion(WorkerThreadPool.add_group_task(roll, 40, 4))
	check(seeds.all(func(drawn): return drawn != 0 and seeds.count(drawn) == 1))
