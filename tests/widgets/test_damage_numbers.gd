extends "widget_case.gd"

const HURT_WHEN_ADDED := """extends Node2D
func _ready() -> void: get_child(0).take_damage(7)
"""
const HURTS_ON_ENTERING := """extends Node
var victim: CombatStats
func _enter_tree() -> void: victim.take_damage(7)
"""
const PLACE := Vector2(200, 150)


## Gives a target stats and numbers, and returns the stats.
func equip(target, way = "scene"):
	var stats = make(
		"CombatStats", {name = "Stats", max_health = 99_999, damage_cap = 99_999}, target
	)
	widget("DamageNumbers", way, {stats = stats, position = Vector2.ZERO, name = "Numbers"}, target)
	return stats


func numbers():
	return with_descendants(self).filter(func(node): return node is DamageNumber)


func test_a_large_hit_shows_in_full_and_centred_however_the_node_was_made():
	for way in WAYS:
		var target = make("Node2D", {position = PLACE})
		equip(target, way).take_damage(25_000)
		same(words_of(self), "25000", way)
		target.get_node("Numbers").pop(123_456_789)
		same(centre_of(numbers()[0]).round(), PLACE, way)
		near(centre_of(numbers()[1]).x, PLACE.x + 50, 1.0)
		clear()


func test_a_number_made_alone_fades_and_frees_itself():
	for way in WAYS:
		widget("DamageNumber", way, {lifetime = 0.1})
	await frames(10)
	same(numbers(), [])


func test_the_stats_may_be_replaced_cleared_or_freed_and_the_target_pooled():
	var target = make("Node2D")
	var first = equip(target)
	var second = make("CombatStats")
	var marker = target.get_node("Numbers")
	marker.stats = second
	first.take_damage(1)
	second.take_damage(2)
	remove_child(target)
	second.take_damage(3)
	add_child(target)
	second.take_damage(4)
	second.free()
	marker.stats = first
	first.take_damage(5)
	marker.stats = make("CombatStats")
	first.take_damage(6)
	marker.stats = null
	first.take_damage(7)
	same(words_of(self), "2 4 5 7", "an empty link finds its own creature:")


func test_a_duplicated_target_shows_its_own_hits_once():
	var target = make("Node2D")
	equip(target)
	var copy = target.duplicate()
	add_child(copy)
	target.get_child(0).take_damage(1)
	copy.get_child(0).take_damage(2)
	same(words_of(self), "1 2")


func level_with_a_hit_in_ready():
	var level = make("Node2D", {}, null)
	var target = compile(HURT_WHEN_ADDED).new()
	target.position = PLACE
	equip(target)
	level.add_child(target)
	add_child(level)
	return level


func test_a_hit_in_ready_shows_even_if_the_target_goes_at_once():
	level_with_a_hit_in_ready().get_child(0).free()
	await frames()
	same(words_of(self), "7")
	near(centre_of(numbers()[0]).x, PLACE.x, 1.0)


func test_a_waiting_number_is_freed_with_its_level():
	var orphans = Performance.get_monitor(Performance.OBJECT_ORPHAN_NODE_COUNT)
	level_with_a_hit_in_ready().free()
	await frames()
	same(Performance.get_monitor(Performance.OBJECT_ORPHAN_NODE_COUNT), orphans)


func test_a_hit_shows_while_a_level_enters_the_tree_again():
	var level = make("Node2D", {}, null)
	var trap = compile(HURTS_ON_ENTERING).new()
	trap.victim = equip(make("Node2D", {}, level))
	level.add_child(trap)
	add_child(level)
	await frames()
	remove_child(level)
	add_child(level)
	await frames()
	same(words_of(self), "7 7")


func test_numbers_pop_at_the_marker_under_any_parent():
	var targets = [
		make("Control", {position = PLACE}),
		make("Node2D", {position = PLACE}, make("PanelContainer")),
		make("Node2D", {position = PLACE / 2.0}, make("Node2D", {scale = Vector2(2, 2)})),
		make("Node2D", {position = PLACE}, make("CanvasLayer")),
	]
	for target in targets:
		equip(target).take_damage(5)
	await frames(2)
	same(numbers().size(), targets.size())
	for number in numbers():
		check(centre_of(number).distance_to(PLACE) < 10.0, "%s" % centre_of(number))


func test_over_a_3d_target_numbers_pop_where_the_camera_sees_it():
	var camera = make("Camera3D", {position = Vector3(0, 0, 5)})
	var target = make("Node3D", {position = Vector3(2, 1, 0)})
	var stats = equip(target)
	var seen_at = camera.unproject_position(target.position)
	stats.take_damage(1)
	target.position.z = 10
	stats.take_damage(2)
	camera.free()
	stats.take_damage(3)
	target.free()
	same(words_of(self), "1")
	check(centre_of(numbers()[0]).distance_to(seen_at) < 1.0)


func test_a_wrong_number_scene_is_named_and_the_number_still_shows():
	var marker = widget("DamageNumbers", "new", {number_scene = load(scene_of("ScoreLabel"))})
	await refused(marker.pop.bind(5), ["DamageNumbers", "Number Scene"])
	same(words_of(self), "5")


func test_a_number_popped_outside_the_tree_waits_for_it():
	var target = make("Node2D", {}, null)
	equip(target)
	target.get_node("Numbers").pop(5)
	add_child(target)
	same(words_of(self), "5")


## A number moves at every drawn frame, so interpolating it between physics ticks would jitter.
func test_a_number_is_not_interpolated_though_its_stage_is():
	var level = make("Node2D", {physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_ON})
	equip(make("Node2D", {}, level)).take_damage(5)
	same([level.is_physics_interpolated(), numbers()[0].is_physics_interpolated()], [true, false])


func test_numbers_that_take_turns_pop_one_in_a_frame():
	await frames(12)
	for index in 3:
		var target = make("Node2D")
		var stats = equip(target)
		target.get_node("Numbers").takes_turns = true
		stats.take_damage(7)
	var counts = [numbers().size()]
	for frame in 4:
		await frames()
		counts.append(numbers().size())
	same(counts, [0, 1, 2, 3, 3])
