extends "arcade_case.gd"


func test_right_and_down_together_on_the_tabs_keep_a_focus():
	var panel = await open(SETTINGS)
	Hands.pad_button(JOY_BUTTON_DPAD_RIGHT, true)
	await frames(3)
	Hands.pad(JOY_BUTTON_DPAD_DOWN)
	await frames(60)
	Hands.let_go()
	same(panel.find_child("Tabs").current_tab, 3)
	check(await focused())


func test_the_focus_returns_when_questions_and_a_pause_overlap():
	await open_interval()
	Arcade.ask("Sure?", ["Yes"] as Array[String])
	Hands.lose_focus()
	for expected in ["Answer1", "Resume"]:
		same(await focused(), expected)
		await press(KEY_ENTER)
	same(await focused(), "Go")


func test_any_finger_works_buttons_tabs_and_sliders():
	Settings.device = Bindings.Device.TOUCH
	for emulation in [true, false]:
		Input.emulate_mouse_from_touch = emulation
		Settings.change("touch_opacity", null)
		Settings.change("vibration", null)
		var game = await open(WEAPON_MASTER)
		var menu = game.get_node("PauseMenu")
		Hands.finger(0, game.get_node("Hud/Safe/Steering/Right"))
		await tap(menu.find_child("PauseButton"))
		await tap(menu.find_child("Settings"))
		var bar = menu.find_child("Tabs").get_tab_bar()
		await tap(bar.global_position + bar.get_tab_rect(2).get_center())
		await tap(menu.find_child("Vibration"))
		var slider = menu.find_child("TouchOpacity").get_global_rect()
		for place in [slider.get_center(), slider.end]:
			Hands.finger(1, place)
			Hands.finger(0, Vector2(100, place.y))
			await frames(2)
		Hands.finger(1, null)
		same([Settings.value("touch_opacity"), Settings.value("vibration")], [1.0, false])
		await tap(menu.find_child("Back"))
		await tap(menu.find_child("Resume"))
		same(await paused(), false)
		Hands.let_go()


func tap(target):
	await menu_ready()
	Hands.poke(target, 1)
	await frames(3)


func test_a_finger_that_slides_off_or_is_replaced_presses_nothing():
	Input.emulate_mouse_from_touch = false
	var title = await open(TITLE)
	for place in [title.find_child("Garden"), Vector2(5, 5), null]:
		Hands.finger(0, place)
		await frames(3)
	same(screen(), TITLE)
	Hands.finger(0, title.find_child("Garden"))
	await tap(Vector2(5, 5))
	Hands.finger(0, null)
	await frames(3)
	same(screen(), TITLE)


func test_a_button_that_hides_itself_under_a_finger_is_pressed_once():
	var go = (await open_interval()).get_node("%Corner/%Go")
	var presses = listen(go, ["pressed"])
	await menu_ready()
	Hands.finger(0, go)
	await frames(3)
	await press(KEY_ENTER)
	same(presses.size(), 1)


func test_a_screens_question_ends_with_it_unanswered():
	make("BoxingCareer", {wins = 3}).save_to("user://career.json")
	var ring = await open(RING)
	ring.get_node("%Start").pressed.emit()
	check(Arcade.is_asking())
	await open(TITLE)
	var career = make("BoxingCareer")
	career.load_from("user://career.json")
	same([Arcade.is_asking(), career.wins], [false, 3])
