extends "scene_case.gd"
## A save opens after a designer's edits, and means the same.


func test_a_renamed_or_moved_node_keeps_its_state():
	start()
	stats_of("Camp/Grik").take_damage(40)
	level.get_node("Camp/Grik").position = Vector2(33, 0)
	level.get_node("Camp/Snag").free()
	keep()
	grik.name = "Snag"
	snag.name = "Grik"
	grik.parent = plan.add(plan.nodes[0], "Hill", "Node2D", {position = Vector2(0, 100)})
	same([restart_and_load(), names_in("Camp")], [[], []])
	same(stats_of("Hill/Snag").health, 60)
	same(level.get_node("Hill/Snag").global_position, Vector2(33, 0))


func test_a_scene_without_node_ids_goes_by_path():
	for node in plan.nodes + goblin.nodes:
		node.id = 0
	start()
	stats_of("Camp/Grik").take_damage(40)
	keep()
	grik.id = 77
	snag.name = "Other"
	same(restart_and_load(), ["Camp/Snag", "Camp/Snag/Stats"])
	same(stats_of("Camp/Grik").health, 60)


func test_an_inherited_scene_has_the_ids_of_its_base():
	var chief = Draft.new("chief", goblin, {position = Vector2(0, 9)})
	chief.add(chief.nodes[0], "Mana", "CombatPool")
	grik.what = chief
	goblin.save()
	chief.save()
	start()
	stats_of("Camp/Grik").take_damage(40)
	level.get_node("Camp/Grik/Mana").value = 3.0
	keep()
	goblin_stats.name = "Health"
	same(restart_and_load(), [])
	same([stats_of("Camp/Grik").health, level.get_node("Camp/Grik/Mana").value], [60, 3.0])


func test_a_node_renamed_in_a_spawned_scene_keeps_its_state():
	start()
	spawn()
	stats_of("Camp/Goblin").take_damage(40)
	keep()
	goblin_stats.name = "Health"
	same([restart_and_load(), stats_of("Camp/Goblin").health], [[], 60])


func test_a_deleted_hitbox_is_skipped_and_the_file_is_kept_before_it_is_saved_over():
	var idle = plan.add(camp, "Idle", "CombatHitbox2D")
	start()
	stats_of("Camp/Grik").take_damage(40)
	keep()
	var file = FileAccess.get_file_as_string(PATH)
	plan.remove(idle)
	same([restart_and_load(), stats_of("Camp/Grik").health], [["Camp/Idle"], 60])
	start()
	for again in 3:
		keep()
	same(FileAccess.get_file_as_string(PATH + ".kept-1"), file)
	check(not FileAccess.file_exists(PATH + ".kept-2"))


func test_a_node_or_a_variable_of_another_type_is_skipped():
	start()
	level.gold = 5
	keep()
	var script = "extends Node2D\n@export_storage var gold := 'none'\n@export_storage var notes := {}"
	plan.nodes[0].values.script = load(write("user://newer_level.gd", script))
	plan.remove(snag)
	goblin_stats.what = "CombatPool"
	var skipped = restart_and_load()
	same(skipped, ["Camp/Snag", "Camp/Snag/Stats", ".:gold", ".:party", "Camp/Grik/Stats"])
	same(level.gold, "none")


func test_what_play_did_not_change_follows_todays_tuning():
	var bases: Dictionary[StringName, float] = {&"attack": 5.0, &"luck": 1.0, &"old": 2.0}
	goblin_stats.values.attributes = bases
	var mana = goblin.add(goblin.nodes[0], "Mana", "CombatPool")
	start()
	spawn()
	stats_of("Camp/Snag").take_damage(40)
	stats_of("Camp/Grik").max_health = 120
	stats_of("Camp/Goblin").set_base(&"luck", 9.0)
	keep()
	bases = {&"attack": 8.0, &"luck": 2.0}
	goblin_stats.values = {max_health = 250, attributes = bases}
	mana.values.max_value = 30.0
	snag.values.position = Vector2(7, 7)
	for again in 2:
		same(restart_and_load(), [])
		var healths = ["Grik", "Snag", "Goblin"].map(
			func(who): return [stats_of("Camp/" + who).health, stats_of("Camp/" + who).max_health]
		)
		same(healths, [[120, 120], [60, 250], [250, 250]])
		check(stats_of("Camp/Goblin").attributes == {&"attack": 8.0, &"luck": 9.0})
		same(
			[level.get_node("Camp/Goblin/Mana").max_value, level.get_node("Camp/Snag").position],
			[30.0, Vector2(7, 7)]
		)
		keep()


func new_curse(amount):
	var curse = load(PARTS + "curse.gd").new()
	curse.id = &"curse"
	curse.flavour = "bitter"
	var chill = make("CombatStatus", {id = &"chill", speed_factor = 0.5})
	curse.tick_hit = make("CombatHit", {amount = amount, statuses = [chill]})
	return curse


func test_a_retuned_status_is_todays_with_its_script():
	for has_file in [true, false]:
		var publish = func(amount):
			return filed(new_curse(amount), "curse") if has_file else new_curse(amount)
		start()
		stats_of("Camp/Grik").apply_status(publish.call(1))
		stats_of("Camp/Grik").advance(0.5)
		keep()
		quit()
		await frames()
		var today = publish.call(9)
		restart_and_load()
		check(stats_of("Camp/Grik").get_statuses() == [today])
		stats_of("Camp/Grik").advance(0.5)
		same([stats_of("Camp/Grik").health, stats_of("Camp/Grik").get_stacks(&"chill")], [91, 1])
		today = null
		quit()


func test_a_stronger_copy_of_a_status_keeps_its_numbers_and_its_script():
	var curse = filed(new_curse(1), "curse")
	start()
	var stronger = curse.duplicate()
	stronger.tick_hit = make("CombatHit", {amount = 30})
	stats_of("Camp/Grik").apply_status(stronger)
	stronger = null
	keep()
	restart_and_load()
	stats_of("Camp/Grik").advance(1.0)
	same(
		[stats_of("Camp/Grik").health, stats_of("Camp/Grik").get_statuses()[0].flavour],
		[70, "bitter"]
	)


func test_a_shot_with_an_id_follows_a_retune_and_one_with_none_keeps_its_numbers():
	var hurtbox = goblin.add(goblin.nodes[0], "Hurtbox", "CombatHurtbox2D")
	goblin.add(hurtbox, "Shape", "CollisionShape2D", {shape = filed(CircleShape2D.new(), "round")})
	plan.add(camp, "Space", "CombatSpace2D")
	for id_and_health in [[&"arrow", 75], [&"", 99]]:
		var arrow = make(
			"CombatProjectile", {id = id_and_health[0], hit = make("CombatHit", {amount = 1})}
		)
		start()
		level.get_node("Camp/Space").fire(arrow, Vector2(100, 0), Vector2.RIGHT)
		keep()
		arrow.hit.amount = 25
		restart_and_load()
		await frames(30)
		same(stats_of("Camp/Snag").health, id_and_health[1])


func test_upgrades_that_are_gone_are_listed_and_a_pick_gets_a_new_offer():
	plan.add(grik, "Loadout", "CombatLoadout", {offer_size = 2})
	var fill = func(ids):
		start()
		level.get_node("Camp/Grik/Loadout").pool = ids.map(
			func(id): return make("CombatUpgrade", {id = id})
		)
		return level.get_node("Camp/Grik/Loadout")
	var loadout = fill.call(["kept", "renamed", "a", "b"])
	["kept", "renamed"].map(loadout.give)
	loadout.pool.slice(0, 2).map(func(upgrade): upgrade.offered = false)
	loadout.grant_picks(1)
	keep()
	loadout = fill.call(["new"] + ["kept"])
	var gone = ["a", "b", "renamed"].map(func(id): return "Camp/Grik/Loadout: upgrade " + id)
	same(bring_back(), gone)
	same([loadout.get_held().size(), loadout.picks_left], [1, 1])
	check(loadout.get_offer().any(func(upgrade): return upgrade.id == &"new"))
	loadout = fill.call([])
	bring_back()
	same(loadout.picks_left, 0)


func test_a_copy_of_the_level_refuses_its_save_until_the_original_is_gone():
	start()
	stats_of("Camp/Grik").take_damage(30)
	keep()
	var original = plan.path
	plan.path = "user://second_level.tscn"
	start()
	check(not save.load_scene(level, PATH) and original in save.last_error, save.last_error)
	same(stats_of("Camp/Grik").health, 100)
	DirAccess.remove_absolute(original)
	same([bring_back(), stats_of("Camp/Grik").health], [[], 70])
	for node in plan.nodes:
		node.id += 5000
	plan.path = "user://third_level.tscn"
	start()
	check(not save.load_scene(level, PATH), "it has only names in common")


func test_a_creature_can_be_carried_into_another_level():
	start()
	stats_of("Camp/Grik").take_damage(30)
	check(save.save_scene(level.get_node("Camp/Grik"), PATH))
	plan.path = "user://second_level.tscn"
	start()
	check(save.load_scene(level.get_node("Camp/Snag"), PATH), save.last_error)
	same(stats_of("Camp/Snag").health, 70)
