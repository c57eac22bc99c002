extends "widget_case.gd"

const PLACE := Vector2(300, 100)
## From the centre of a stick: outside it, but within its margin.
const BESIDE := Vector2(-96, 0)


func stick(way = "scene", more = {floating = true}):
	return widget("TouchPad", way, more.merged({position = PLACE}))


func test_a_stick_stays_in_its_place_by_default():
	var pad = stick("scene", {})
	Hands.finger(0, centre_of(pad) + BESIDE)
	Hands.finger(1, centre_of(pad) + Vector2(50, 0))
	same([await held(), pad.position], [["ui_right"], PLACE])


func test_it_leans_from_where_the_finger_landed_and_then_goes_back():
	for way in WAYS:
		var pad = stick(way)
		pad.scale = Vector2(1.25, 1.25)
		var landing = centre_of(pad) + BESIDE
		Hands.finger(0, landing)
		same(await held(), [], way)
		check(centre_of(pad).is_equal_approx(landing), way)
		Hands.finger(0, landing + Vector2(40, 0))
		same(await held(), ["ui_right"], way)
		Hands.finger(0, null)
		same(await held(), [], way)
		check(pad.position.is_equal_approx(PLACE), way)
		clear()


func test_it_goes_back_when_it_is_hidden_fixed_or_copied():
	for property in ["visible", "floating"]:
		var pad = stick()
		Hands.finger(0, centre_of(pad) + BESIDE)
		await frames(2)
		var copy = pad.duplicate()
		add_child(copy)
		pad.set(property, false)
		same([pad.position, copy.position], [PLACE, PLACE], property)
		clear()


func test_it_leaves_a_finger_beyond_its_margin_or_on_another_control():
	var button = widget(
		"TouchButton", "scene", {action = "ui_up", position = PLACE - Vector2(72, 0)}
	)
	var pad = stick()
	Hands.finger(0, centre_of(pad) + Vector2(120, 0))
	Hands.finger(1, centre_of(button) + Vector2(25, 0))
	same([await held(), pad.position], [["ui_up"], PLACE])


func test_a_plain_button_in_its_margin_is_still_pressed():
	var pad = stick()
	var button = make("Button", {size = Vector2(30, 30), position = PLACE - Vector2(31, 0)})
	var presses = listen(button, ["pressed"])
	Hands.poke(button)
	await frames(3)
	same([presses.size(), pad.position], [1, PLACE])
