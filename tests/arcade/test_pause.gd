extends "arcade_case.gd"


func test_a_pause_as_the_screen_changes_does_not_reach_the_next():
	await open_results(GARDEN)
	await frames(70)
	Hands.type(KEY_ENTER)
	Hands.type(KEY_P)
	await get_tree().scene_changed
	same(await paused(), false, "after Play again:")
	await press(KEY_P)
	get_tree().current_scene.get_node("PauseMenu").find_child("Leave").pressed.emit()
	Hands.lose_focus()
	await get_tree().scene_changed
	same([await paused(), screen()], [false, TITLE])


func test_any_way_to_pause_or_resume_is_harmless_while_the_screen_changes():
	var garden = await open(GARDEN)
	for interruption in [Hands.type.bind(KEY_ESCAPE), Hands.back, Hands.unplug_pad]:
		await press(KEY_P)
		garden.get_node("PauseMenu").guards_restart = false
		garden.get_node("PauseMenu/%Restart").pressed.emit()
		garden.tree_exited.connect(interruption)
		interruption.call()
		Input.flush_buffered_events()
		await get_tree().scene_changed
		garden = get_tree().current_scene
		await frames(15)
		same(get_tree().paused, garden.get_node("PauseMenu/%Menu").visible)
		if get_tree().paused:
			await press(KEY_P)


func test_nothing_reaches_a_screen_that_has_been_left():
	var game = await open(ARTILLERY)
	await get_tree().physics_frame
	Arcade.go(TITLE)
	await frames()
	check(not is_instance_valid(game), "it is gone before a resize or a finger can reach it")


func test_losing_the_focus_while_resuming_pauses_again():
	await open(GARDEN)
	await press(KEY_P)
	Hands.type(KEY_P)
	Input.flush_buffered_events()
	Hands.lose_focus()
	same([await paused(), await focused()], [true, "Resume"])


func test_a_screen_that_covers_a_paused_fight_ends_the_pause():
	var fight = await open(FIGHT)
	await press(KEY_P)
	fight.set_covered(true)
	same(await paused(), false)


func test_a_lost_gamepad_pauses_every_game_and_a_new_one_does_not():
	for path in GAMES:
		await open(path)
		Input.joy_connection_changed.emit(0, true)
		same(await paused(), false, path)
		Hands.unplug_pad()
		same([await paused(), await focused()], [true, "Resume"], path)


func test_back_reported_twice_is_one_step_back():
	Settings.device = Bindings.Device.TOUCH
	var pause_menu = (await open(GARDEN)).get_node("PauseMenu")
	await back_twice()
	same(await focused(), "Resume")
	pause_menu.find_child("Settings").pressed.emit()
	var settings = pause_menu.get_node("SettingsPanel")
	Arcade.ask("Sure?", ["Yes", "No"] as Array[String])
	await back_twice()
	same([Arcade.is_asking(), settings.visible], [false, true])
	await back_twice()
	same([settings.visible, await paused(), await focused()], [false, true, "Resume"])
	await back_twice()
	same([await paused(), TouchControl.shown], [false, true])


func test_back_quits_from_the_title_alone():
	get_tree().auto_accept_quit = false
	var quits = listen(Arcade, ["leaving"])
	await open("res://games/artillery/menu.tscn")
	await back_twice()
	same([screen(), quits.size()], [TITLE, 0])
	await back_twice()
	same(quits.size(), 1)
	get_tree().auto_accept_quit = true


func back_twice():
	Hands.back()
	await frames()
	Hands.back()
	await frames(15)


func test_cancel_leaves_a_result_once_its_buttons_are_offered():
	await open_results(GARDEN)
	Hands.type(KEY_ESCAPE)
	await frames(3)
	same(screen(), GARDEN)
	await press(KEY_ESCAPE)
	same(screen(), TITLE)
	await open_verdict()
	await press(KEY_ESCAPE)
	same(screen(), TITLE)


func click(control):
	for down in [true, false]:
		var event = InputEventMouseButton.new()
		event.button_index = MOUSE_BUTTON_LEFT
		event.pressed = down
		event.position = control.get_global_rect().get_center()
		get_viewport().push_input(event, true)


func test_the_pause_button_names_its_key_and_takes_a_click():
	for path in GAMES:
		var button = (await open(path)).get_node("PauseMenu").find_child("PauseButton")
		check(button.is_visible_in_tree(), path)
		same(button.get_node("Key").text, Bindings.describe("pause", Settings.device))
		click(button)
		same([await paused(), await focused()], [true, "Resume"], path)


func open_screen_between_rounds(path):
	if path == FIGHT:
		return (await open_interval()).get_node("Fight")
	var game = await open(path)
	if path == WEAPON_MASTER:
		game.get_node("Loadout").grant_picks(1)
	game.get_node({GARDEN: "Market", WEAPON_MASTER: "Picker", ARTILLERY: "Shop"}[path]).open()
	return game


func test_a_pause_over_a_shop_a_picker_or_a_corner_returns_to_it():
	for path in GAMES:
		var menu = (await open_screen_between_rounds(path)).get_node("PauseMenu")
		var button = menu.find_child("PauseButton")
		await press(KEY_RIGHT)
		var before = [await paused(), await focused()]
		check(before[1] not in ["", "Resume"], path)
		for way in [Hands.type.bind(KEY_ESCAPE), click.bind(button), Hands.poke.bind(button)]:
			await menu_ready()
			way.call()
			same([await paused(), await focused()], [true, "Resume"], "%s %s" % [path, way])
			await press(KEY_ENTER)
			same([await paused(), await focused()], before, path)
			check(get_viewport().gui_get_focus_owner().can_process(), path)


func test_a_market_that_opens_in_the_frame_of_a_pause_stays_paused():
	var garden = await open(GARDEN)
	garden.get_node("PauseMenu").open()
	garden.get_node("Market").open()
	same(await focused(), "Resume")
	await press(KEY_ENTER)
	same([await paused(), garden.get_node("PauseMenu/%Menu").visible], [true, false])


func test_results_cannot_be_paused():
	await open_results(ARTILLERY)
	await press(KEY_P)
	same(await focused(), "Again")
