extends "arcade_case.gd"
## The shared hint box, and the pause menu's page How to play.

const HINTS := "res://arcade/hints/hints.tscn"
const PAUSE_MENU := "res://arcade/pause_menu.tscn"


func make_hints(lessons = ["Plant", "PickUp"]):
	var hints = load(HINTS).instantiate()
	hints.game_id = "garden"
	for lesson in lessons:
		var prompt = Prompt.new()
		prompt.name = lesson
		prompt.template = "About %s." % lesson
		hints.add_child(prompt)
	make("CanvasLayer").add_child(hints)
	return hints


func said(hints):
	await frames(3)
	return hints.get_node("%Text").text if hints.box.visible else ""


func test_learning_a_lesson_lets_go_of_no_key():
	Bindings.rebind(&"garden_left", Bindings.decode("key %d 0" % KEY_J))
	Hands.key(KEY_J, true)
	await frames(2)
	var hints = make_hints()
	hints.finish("Plant")
	await frames(2)
	same([hints.is_learnt("Plant"), Input.is_action_pressed("garden_left")], [true, true])


func test_lessons_wait_their_turn_and_stay_until_done():
	var hints = make_hints()
	same(await said(hints), "")
	for lesson in ["PickUp", "Plant", "PickUp"]:
		hints.teach(lesson)
	hints._process(600.0)
	same(await said(hints), "About PickUp.")
	hints.finish("PickUp")
	same(await said(hints), "About Plant.")
	same(Settings.file.get_value("garden.taught.pick_up", false), true)
	hints.withdraw("Plant")
	hints.teach("PickUp")
	same(await said(hints), "")
	hints.teach("Plant")
	same(await said(hints), "About Plant.")


func test_a_lesson_that_an_older_version_taught_stays_learnt():
	Settings.change("garden.taught.plant", true)
	var hints = make_hints()
	hints.teach("Plant")
	same(await said(hints), "")


func test_the_key_and_any_finger_dismiss_one_hint_each():
	var lessons = ["A", "B", "C", "D"]
	var hints = make_hints(lessons)
	lessons.map(hints.teach)
	var close = hints.get_node("%Close")
	same(close.text, "Close (%s)" % Bindings.describe("hint_dismiss", Settings.device))
	Hands.tap("hint_dismiss")
	same(await said(hints), "About B.")
	Hands.poke(close, 0)
	same(await said(hints), "About C.")
	Hands.finger(0, Vector2(20, 400))
	Hands.poke(close, 1)
	same(await said(hints), "About D.")
	same(lessons.map(hints.is_learnt), [true, true, true, false])
	same(close.text, "Close")


func test_a_passing_line_gives_way_to_the_lesson_again():
	var hints = make_hints()
	hints.teach("Plant")
	hints.say("Sells for 20% more.")
	Settings.device = Bindings.Device.TOUCH
	same(await said(hints), "Sells for 20% more.")
	hints._process(hints.line_seconds)
	same(await said(hints), "About Plant.")
	hints.waits_for.append(make("Control"))
	same(await said(hints), "")


func test_the_box_moves_off_what_it_is_about():
	var hints = make_hints()
	var below = {position = Vector2(100, 400), size = Vector2(500, 20), grow_vertical = 0}
	hints.second_place = make("Control", below, hints.get_parent())
	var gate = make("Node2D", {position = Vector2(400, 220)})
	hints.teach("Plant", [gate])
	await frames(3)
	same(hints.box.global_position, hints.global_position)
	gate.position.y = 80
	await frames(3)
	same(hints.box.get_global_rect().end, Vector2(600, 420))
	gate.free()
	hints.keep_clear.append(make("Control", below))
	await frames(3)
	same(hints.box.global_position, hints.global_position)


func test_how_to_play_lists_the_goal_what_is_held_and_every_lesson():
	var hints = make_hints(range(12).map(func(index): return "Lesson%d" % index))
	hints.finish("Lesson0")
	var menu = load(PAUSE_MENU).instantiate()
	menu.goal = "Beat the goat."
	menu.lessons = hints
	var icon = load("res://arcade/art/lock.png")
	menu.how_to_play_opened.connect(func(page): page.add_held(icon, "Thirst", "Hits heal you."))
	add_child(menu)
	menu.open()
	var page = menu.get_node("%HowToPlayPage")
	await press(KEY_DOWN)
	await press(KEY_ENTER)
	shot("how_to_play")
	same(page.get_node("%Goal").text, "Beat the goat.")
	same(page.get_node("%Lessons").get_child(0).get_node("%Text").text, "About Lesson0.")
	Hands.key(KEY_DOWN, true)
	await until(func(): return page.get_node("%Scroll").scroll_vertical > 50, 1.0)
	Hands.key(KEY_DOWN, false)
	await press(KEY_ESCAPE)
	check(not page.visible and await paused())
	await menu_ready()
	Hands.poke(menu.get_node("%HowToPlay"))
	await until(page.is_visible, 1.0)
	same(
		[page.get_node("%Held").get_child_count(), page.get_node("%Lessons").get_child_count()],
		[1, 12]
	)
