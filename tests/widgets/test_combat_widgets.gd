extends "widget_case.gd"

const OVERHEAD := {CombatHealthBar = "stats", CombatPoolBar = "pool", CombatStatusIcons = "stats"}


func status_with_icon(id):
	var icon = load("res://addons/arcade_kit/hud/art/heart.png")
	return make("CombatStatus", {id = id, icon = icon, max_stacks = 9})


## A widget that has something to show, 10 px left of its parent and 40 above it.
func overhead(type, way, parent):
	var stats = make("CombatStats", {health = 50})
	stats.apply_status(status_with_icon(&"burn"))
	var source = stats if OVERHEAD[type] == "stats" else make("CombatPool")
	var placing = {offset_left = -10, offset_top = -40, offset_right = 14, offset_bottom = -16}
	return widget(type, way, placing.merged({OVERHEAD[type]: source}), parent)


func numbers_in(stage):
	return stage.get_children().filter(func(child): return child is DamageNumber)


func test_a_pool_bar_follows_any_pool():
	for way in WAYS:
		var bar = widget("CombatPoolBar", way)
		bar.pool = make("CombatPool", {max_value = 1.0})
		bar.pool.try_spend(0.875)
		same([bar.ratio, bar.visible], [0.125, true], way)
		bar.hides_when_full = true
		bar.pool.value = 1.0
		check(not bar.visible)
		bar.pool = make("CombatPool", {max_value = 0.0})
		same(bar.ratio, 0.0)


func test_a_health_bar_is_thin_and_shows_only_for_the_living_who_are_hurt():
	for way in WAYS:
		var stats = make("CombatStats", {max_health = 200})
		var bar = widget("CombatHealthBar", way, {stats = stats})
		var shown = [bar.visible]
		for health in [50, 200, 1, 0]:
			stats.health = health
			shown.append(bar.visible)
		same(shown, [false, true, false, true, false], way)
		stats.revive(50)
		await frames(2)
		check(bar.ratio == 0.25 and bar.size.y <= 8.0 and bar.size.x >= 20.0, way)
		stats.queue_free()
		await frames(2)
		check(not bar.visible, "it outlived its stats")


func test_a_row_has_each_icon_and_its_stacks():
	for way in WAYS:
		var stats = make("CombatStats")
		stats.apply_status(status_with_icon(&"burn"))
		var row = widget("CombatStatusIcons", way, {stats = stats})
		stats.apply_status(make("CombatStatus", {id = &"unseen"}))
		for stack in 3:
			stats.apply_status(status_with_icon(&"poison"))
		add_child(row.duplicate())
		same(
			[row.get_child_count(), words_of(row), get_child(-1).get_child_count()],
			[2, "3", 2],
			way
		)
		stats.remove_status(&"poison")
		same([row.get_child_count(), words_of(row)], [1, ""])
		stats.health = 0
		same(row.get_child_count(), 0)


func test_each_stays_upright_over_a_node_2d_that_turns_and_flips():
	for type in OVERHEAD:
		for way in WAYS:
			var body = make("Node2D", {position = Vector2(300, 200)})
			var shown = overhead(type, way, body)
			for turn in [{rotation = 2.0}, {scale = Vector2(-1, 1)}, {rotation = 0.0}]:
				body.set(turn.keys()[0], turn.values()[0])
				await frames(2)
				var placed = shown.get_global_transform()
				var is_upright = (
					placed.x.distance_to(Vector2.RIGHT) + placed.y.distance_to(Vector2.DOWN)
				)
				check(
					is_upright < 0.01 and placed.origin.distance_to(Vector2(290, 160)) < 1.0,
					"%s by %s: %s" % [type, way, placed]
				)


func test_each_follows_a_node_3d_and_is_not_seen_behind_the_camera():
	var camera = make("Camera3D", {position = Vector3(0, 0, 10)})
	for type in OVERHEAD:
		for way in WAYS:
			var body = make("Node3D")
			var shown = overhead(type, way, body)
			shown.height = 2.0
			body.position.x = 3.0
			await frames(2)
			var expected = camera.unproject_position(Vector3(3, 2, 0)) + Vector2(-10, -40)
			check(shown.global_position.distance_to(expected) < 1.0, "%s by %s" % [type, way])
			for change in [
				{position = Vector3(0, 0, 20)}, {position = Vector3.ZERO, visible = false}
			]:
				for property in change:
					body.set(property, change[property])
				await frames(2)
				check(not shown.get_global_rect().intersects(Rect2(Vector2.ZERO, SCREEN)), type)


func test_numbers_merge_while_hits_come_quickly():
	var stats = make("CombatStats")
	widget("DamageNumbers", "scene", {stats = stats, merge_seconds = 0.2}, make("Node2D"))
	for wait in [5, 5, 20, 0]:
		stats.take_damage(4)
		await frames(wait)
	stats.take_damage(9, null, true)
	same(numbers_in(self).map(func(number): return number.text.to_int()), [12, 4, 9])


func test_the_numbers_of_a_crowd_spread_out():
	for each in 8:
		var body = make("Node2D", {position = Vector2(400 + each, 200)})
		widget("DamageNumbers", "scene", {spreads = true}, body).pop(88)
	await frames(2)
	var centres = numbers_in(self).map(centre_of)
	same(centres.size(), 8)
	for centre in centres:
		same(centres.filter(func(other): return other.distance_to(centre) < 20.0).size(), 1)


func test_a_number_over_a_node_3d_pops_where_the_camera_sees_it_and_outlives_it():
	var camera = make("Camera3D", {position = Vector3(0, 0, 10)})
	var body = make("Node3D", {position = Vector3(3, 0, 0)})
	var tuning = {height = 2.0, position = Vector2.ZERO}
	var number = widget("DamageNumbers", "scene", tuning, body).pop(7)
	body.free()
	check(centre_of(number).distance_to(camera.unproject_position(Vector3(3, 2, 0))) < 20.0)
