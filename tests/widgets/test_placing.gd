extends "widget_case.gd"
## Where touch controls lie, and when they show.


func test_a_tap_area_covers_the_screen_however_it_was_made():
	for way in WAYS:
		widget("TouchTapArea", way, {action = "ui_up"})
		Hands.poke(Vector2(700, 400))
		Input.flush_buffered_events()
		check(Input.is_action_just_pressed("ui_up"), way)
		clear()
		await frames(2)


func test_a_plain_button_has_room_in_a_container_and_shows_its_icon():
	var picture = load("res://addons/arcade_kit/hud/art/star.png")
	var plain = widget("TouchButton", "new", {icon = picture}, make("HBoxContainer"))
	await frames(2)
	same(plain.size, Vector2(72, 72))
	check(plain.get_child(0, true).texture == picture)


func test_showing_follows_the_setting_in_a_pool_and_touch_only_at_any_time():
	var pooled = widget("TouchButton")
	remove_child(pooled)
	TouchControl.shown = false
	add_child(pooled)
	check(not pooled.visible, "hidden on its return")
	pooled.touch_only = false
	check(pooled.visible, "shown without touch")
	pooled.hide()
	pooled.reparent(make("Node"))
	TouchControl.shown = true
	check(not pooled.visible, "left as the game hid it")


func test_a_cluster_keeps_to_its_side_when_pooled_duplicated_or_resized():
	for way in WAYS:
		TouchCluster.configure(1.0, 1.0, false)
		var cluster = widget("TouchCluster", way, {offset_left = 8, offset_right = 168})
		remove_child(cluster)
		TouchCluster.configure(1.25, 1.0, true)
		add_child(cluster)
		var copy = cluster.duplicate()
		add_child(copy)
		copy.offset_left -= 40
		for each in [cluster, copy]:
			near(each.get_global_rect().end.x, SCREEN.x - 8, 0.01)


func test_a_safe_area_fills_whichever_viewport_it_is_in():
	for way in WAYS:
		var area = widget("SafeArea", way)
		SafeArea.simulated_insets = Vector4(50, 0, 10, 20)
		same(area.get_rect(), Rect2(50, 0, 740, 428), way)
		same(area.mouse_filter, Control.MOUSE_FILTER_IGNORE, way)
		area.reparent(make("SubViewport", {size = Vector2i(200, 100)}))
		same(area.get_rect(), Rect2(50, 0, 140, 80), way)
		SafeArea.simulated_insets = Vector4.ZERO
