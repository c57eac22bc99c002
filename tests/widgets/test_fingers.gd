extends "widget_case.gd"

const PLACE := Vector2(300, 100)
const AWAY := Vector2(700, 400)

var unhandled = []


func _unhandled_input(event):
	if event is not InputEventAction:
		unhandled.append(event.get_class().trim_prefix("InputEvent"))


func button(way = "scene", more = {}):
	return widget("TouchButton", way, more.merged({action = "ui_right", position = PLACE}))


func stick(way = "scene", more = {}):
	return widget("TouchPad", way, more.merged({position = PLACE}))


## Puts a finger where it holds ui_right on a button and on a stick.
func press(control, finger = 0):
	Hands.finger(finger, centre_of(control) + Vector2(20, 0))


func lean_of(pad, offset):
	Hands.finger(0, centre_of(pad) + offset)
	await frames(2)
	return Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down", 0.0)


## Calls a test with a held button and a held stick, each made in each way.
func with_each_held(test):
	for maker in [button, stick]:
		for way in WAYS:
			var control = maker.call(way)
			press(control)
			same(await held(), ["ui_right"], way)
			await test.call(control)
			clear()


func test_freeing_a_held_control_leaves_nothing_held():
	for ending in [func(node): node.free(), func(node): node.queue_free()]:
		await with_each_held(
			func(control):
				ending.call(control)
				same(await held(), [])
		)


func test_changing_the_action_lets_go_of_the_old_one():
	await with_each_held(
		func(control):
			control.set("action" if control is TouchButton else "right_action", "ui_up")
			same(await held(), [])
			Hands.finger(0, null)
			press(control)
			same(await held(), ["ui_up"])
	)


func test_a_pooled_or_disabled_control_lets_go_and_works_again():
	await with_each_held(
		func(control):
			control.reparent(make("Node"))
			same(await held(), [])
			press(control, 1)
			same(await held(), ["ui_right"])
			control.process_mode = PROCESS_MODE_DISABLED
			press(control, 2)
			same(await held(), [])
	)


func looks_of(control):
	var parts = control.get_children(true).map(func(part): return part.get_rect())
	return [control.self_modulate, parts]


func test_a_duplicate_of_a_held_control_is_at_rest():
	await with_each_held(
		func(control):
			var copy = control.duplicate()
			add_child(copy)
			control.hide()
			same([looks_of(copy), await held()], [looks_of(control), []])
			press(copy, 1)
			same(await held(), ["ui_right"])
	)


func test_a_button_comes_back_to_its_own_tint_and_place():
	var tinted = button("scene", {self_modulate = Color.RED})
	var at_rest = looks_of(tinted)
	press(tinted)
	await frames(2)
	check(looks_of(tinted) != at_rest)
	tinted.held_offset = 9.0
	Hands.finger(0, null)
	await frames(2)
	same(looks_of(tinted), at_rest)


func test_a_button_that_stops_toggling_lets_go():
	var toggle = button("scene", {toggles = true})
	Hands.poke(toggle)
	same(await held(), ["ui_right"])
	toggle.toggles = false
	same(await held(), [])


func test_a_control_takes_every_event_of_its_finger():
	await with_each_held(
		func(_control):
			Hands.finger(0, AWAY)
			await frames(2)
			Hands.finger(0, null)
			same([await held(), unhandled], [[], []])
	)


func test_a_finger_that_came_down_elsewhere_stays_the_games():
	Input.emulate_mouse_from_touch = false
	var slider = button("scene", {slides = true})
	Hands.poke(slider, 0)
	Hands.finger(0, AWAY)
	press(slider)
	same(await held(), ["ui_right"])
	Hands.finger(0, null)
	same([await held(), unhandled], [[], ["ScreenTouch", "ScreenDrag", "ScreenTouch"]])


func test_a_finger_slides_onto_an_earlier_and_a_later_control():
	var earlier = button("scene", {action = "ui_left", slides = true, position = Vector2(100, 100)})
	var start = button("scene", {slides = true})
	var later = button("scene", {action = "ui_up", slides = true, position = Vector2(500, 100)})
	for target in [start, earlier, later]:
		Hands.finger(0, target)
		same(await held(), [String(target.action)])
	Hands.finger(0, null)
	same(await held(), [])


func test_a_button_that_removes_itself_still_takes_the_touch():
	var leaver = button()
	leaver.pressed.connect(remove_child.bind(leaver))
	press(leaver)
	same([await held(), unhandled], [[], []])
	leaver.free()


func test_the_dead_zone_is_round():
	var pad = stick()
	for degrees in [14, 45, 76, 104, -166, -14]:
		var heading = Vector2.from_angle(deg_to_rad(degrees))
		var lean = await lean_of(pad, heading * 60.0)
		check(lean.distance_to(heading) < 0.001, "%d degrees read %s" % [degrees, lean])
		near((await lean_of(pad, heading * pad.travel * 0.26)).length(), 0.26, 0.01)
		same(await lean_of(pad, heading * pad.travel * 0.24), Vector2.ZERO)


func test_a_nearly_straight_lean_is_straight_unless_that_zone_is_off():
	var pad = stick()
	near((await lean_of(pad, Vector2(60, 3))).y, 0.0)
	pad.straight_zone = 0.0
	near((await lean_of(pad, Vector2(-60, 3))).y, 0.05, 0.001)


func test_an_action_is_as_strong_as_its_strongest_holder():
	var pad = stick()
	var full = button("scene", {position = Vector2(100, 100)})
	press(full, 1)
	near((await lean_of(pad, Vector2(18, 0))).x, 1.0)
	Hands.finger(1, null)
	near((await lean_of(pad, Vector2(18, 0))).x, 0.5)


func test_an_action_that_leaves_the_input_map_while_held_does_not_stick():
	InputMap.add_action("passing")
	var first = button("scene", {action = "passing"})
	press(first)
	await frames(2)
	InputMap.erase_action("passing")
	clear()
	InputMap.add_action("passing")
	Hands.poke(button("scene", {action = "passing"}))
	await frames(2)
	check(not Input.is_action_pressed("passing"))
	InputMap.erase_action("passing")
