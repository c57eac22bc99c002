extends "arcade_case.gd"

const KEYBOARD := Bindings.Device.KEYBOARD
const GAMEPAD := Bindings.Device.GAMEPAD


func bind_key(action, code):
	Bindings.rebind(action, Bindings.decode("key %d 0" % code))


func keys_of(action):
	return Bindings.events(action, KEYBOARD).map(func(event): return event.physical_keycode)


## Opens the Controls tab, and presses a button of one row.
func listening(row, device):
	var panel = await open(SETTINGS)
	panel.find_child("Tabs").current_tab = 1
	await frames(2)
	var button = panel.find_child(row).get_node(device)
	button.grab_focus()
	await press(KEY_ENTER)
	return button


func pull_trigger():
	for value in [0.2, 0.5, 0.75, 1.0, 0.7, 0.0]:
		Hands.axis(JOY_AXIS_TRIGGER_LEFT, value)
		await frames(4)


func test_a_clash_takes_only_that_key_and_lasts():
	bind_key(&"hero_attack", KEY_W)
	Settings.save()
	Bindings.reset()
	Settings.file.load_from(Settings.PATH)
	same([keys_of(&"hero_jump"), keys_of(&"hero_attack")], [[KEY_SPACE, KEY_UP], [KEY_W]])
	same(keys_of(&"garden_up"), [KEY_UP, KEY_W], "another game:")


func test_an_action_that_loses_its_only_key_gets_the_old_one():
	bind_key(&"hero_attack", KEY_Z)
	same([keys_of(&"hero_previous_weapon"), keys_of(&"hero_attack")], [[KEY_X], [KEY_Z]])


func test_taking_a_stick_leaves_the_d_pad_and_the_other_direction():
	Bindings.rebind(&"hero_attack", Bindings.decode("axis 0 -1"))
	same(Bindings.events(&"hero_left", GAMEPAD).map(Bindings.encode), ["button 13 0"])
	same(Bindings.events(&"hero_right", GAMEPAD).size(), 2)


func test_the_released_settings_keep_their_meaning():
	check(Settings.file.load_from("res://tests/fixtures/settings_v1.json"))
	Settings.change("pause.keyboard", "key 80 0")
	same([keys_of(&"garden_use"), keys_of(&"pause")], [[KEY_F], [KEY_P]])


func test_a_key_that_is_down_as_it_is_unbound_holds_nothing():
	bind_key(&"hero_left", KEY_N)
	Hands.key(KEY_N, true)
	await frames(2)
	Bindings.reset()
	Hands.key(KEY_N, false)
	await frames(2)
	check(not Input.is_action_pressed(&"hero_left"))


func test_a_key_is_named_by_its_own_label():
	var button = await listening("HeroJump", "Keyboard")
	var event = InputEventKey.new()
	event.physical_keycode = KEY_SEMICOLON
	event.key_label = "Ö".unicode_at(0)
	for down in [true, false]:
		event = event.duplicate()
		event.pressed = down
		Input.parse_input_event(event)
	await frames(2)
	same(button.text, "Ö")


func test_a_slowly_pushed_stick_binds():
	var button = await listening("HeroJump", "Gamepad")
	for step in 20:
		Hands.axis(JOY_AXIS_LEFT_Y, (step + 1) * 0.05)
		await frames()
	same([button.text, button.has_focus()], ["Stick Down", true])


func test_back_gives_up_a_binding_and_no_more():
	var button = await listening("HeroJump", "Keyboard")
	Hands.back()
	await frames(3)
	same([screen(), button.text], [SETTINGS, "Space"])


func test_volume_keys_neither_bind_nor_hide_the_touch_controls():
	var button = await listening("HeroJump", "Keyboard")
	Settings.device = Bindings.Device.TOUCH
	for code in [KEY_VOLUMEUP, KEY_VOLUMEDOWN, KEY_VOLUMEMUTE, KEY_MEDIAPLAY]:
		await press(code)
	same(button.text, "Press...")
	await open(GARDEN)
	await press(KEY_VOLUMEUP)
	check(TouchControl.shown)


func test_one_pull_of_a_trigger_pauses_once():
	Settings.change("pause.gamepad", "axis 4 1")
	await open(GARDEN)
	for expected in [true, false]:
		await pull_trigger()
		same(await paused(), expected)


func test_one_pull_of_a_trigger_swaps_or_swings_once():
	var game = await open(WEAPON_MASTER)
	var rack = game.get_node("WeaponRack")
	for swap in [[&"hero_next_weapon", 1], [&"hero_previous_weapon", 0]]:
		Bindings.rebind(swap[0], Bindings.decode("axis 4 1"))
		await pull_trigger()
		same(rack.selected, swap[1])
	Bindings.rebind(&"hero_attack", Bindings.decode("axis 4 1"))
	var swings = listen(game.get_node("Hero/%Arm"), ["swung"])
	for tremble in 90:
		Hands.axis(JOY_AXIS_TRIGGER_LEFT, 0.9 + tremble % 2 * 0.1)
		await frames()
	same(swings.size(), 1)


func test_pause_on_enter_leaves_the_menus_their_enter():
	bind_key(&"pause", KEY_ENTER)
	var garden = await open(GARDEN)
	for code in [KEY_ENTER, KEY_DOWN, KEY_DOWN, KEY_DOWN, KEY_ENTER]:
		await press(code)
	check(garden.get_node("PauseMenu/SettingsPanel").visible and get_tree().paused)
	var ring = await open_interval()
	await press(KEY_ENTER)
	same([ring.get_node("%Corner").visible, await paused()], [false, false])


func test_a_coach_on_pad_a_coaches_and_then_begins_the_round():
	Bindings.rebind(&"ring_coach", Bindings.decode("button 0 0"))
	var ring = await open_interval()
	var boxing = ring.get_node("Fight").boxing
	await menu_ready()
	var before = boxing.player_stamina
	Hands.pad_button(JOY_BUTTON_A, true)
	await frames(60)
	check(boxing.player_stamina > before)
	Hands.pad_button(JOY_BUTTON_A, false)
	await frames(3)
	check(not ring.get_node("%Corner").visible)


func test_keys_chosen_before_they_became_another_actions_default_stay_the_players():
	Settings.change("tank_left.keyboard", "key %d 0" % KEY_A)
	Settings.change("tank_down.keyboard", "key %d 0" % KEY_S)
	same([keys_of(&"tank_left"), keys_of(&"tank_drive_left")], [[KEY_A], [KEY_COMMA]])
	same([keys_of(&"tank_down"), keys_of(&"tank_shell")], [[KEY_S], [KEY_TAB]])


func test_choosing_a_key_or_button_that_the_action_has_keeps_its_others():
	await listening("HeroJump", "Keyboard")
	await press(KEY_SPACE)
	same(keys_of(&"hero_jump"), [KEY_SPACE, KEY_UP, KEY_W])
	var button = await listening("HeroJump", "Keyboard")
	await press(KEY_W)
	same([keys_of(&"hero_jump"), button.text], [[KEY_W, KEY_SPACE, KEY_UP], "W"])
	await listening("HeroLeft", "Gamepad")
	Hands.pad(JOY_BUTTON_DPAD_LEFT)
	await frames(3)
	same(Bindings.events(&"hero_left", GAMEPAD).map(Bindings.encode), ["button 13 0", "axis 0 -1"])


func test_applying_the_settings_keeps_the_keys_of_a_running_sample():
	make("res://addons/arcade_kit/samples/sample_keys.tscn")
	Bindings.apply(Settings.file)
	check(InputMap.has_action(&"sample_left") and keys_of(&"sample_left") == [KEY_LEFT])
