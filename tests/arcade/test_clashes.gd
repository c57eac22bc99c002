extends "arcade_case.gd"
## A key or button that two actions want.


func keys_of(action):
	var events = Bindings.events(action, Bindings.Device.KEYBOARD)
	return events.map(func(event): return event.physical_keycode)


func test_a_stored_key_or_button_is_not_shared_with_a_newer_action():
	Settings.change("hero_attack.keyboard", "key %d 0" % KEY_L)
	Settings.change("ring_block.keyboard", "key %d 0" % KEY_H)
	Settings.change("garden_use.gamepad", "button 3 0")
	same([keys_of(&"hero_attack"), keys_of(&"hero_dodge")], [[KEY_L], [KEY_SHIFT]])
	same([keys_of(&"ring_block"), keys_of(&"hint_dismiss")], [[KEY_H], []])
	check(Bindings.events(&"garden_call", Bindings.Device.GAMEPAD).is_empty())


## What the settings say after a row's button, and then this.
func notice_after(row, device, act):
	var panel = await open(SETTINGS)
	panel.get_node("%Tabs").current_tab = 1
	await frames(2)
	panel.find_child(row).get_node(device).grab_focus()
	await press(KEY_ENTER)
	act.call()
	await frames(3)
	return panel.get_node("%Notice").text


func test_every_refusal_says_why():
	var refusals = [
		["HeroJump", "Keyboard", Hands.type.bind(KEY_P), 'P is used for "Pause"'],
		["HeroJump", "Keyboard", Hands.type.bind(KEY_H), 'H is used for "Close a hint"'],
		["Pause", "Keyboard", Hands.type.bind(KEY_X), 'X is used for "Attack"'],
		["HeroJump", "Gamepad", Hands.pad.bind(JOY_BUTTON_START), 'Start is used for "Pause"'],
		["HeroJump", "Gamepad", Hands.type.bind(KEY_N), "this column is for a gamepad"],
		["HeroJump", "Keyboard", Hands.pad.bind(JOY_BUTTON_X), "this column is for keys"],
		["HeroJump", "Keyboard", Hands.type.bind(KEY_VOLUMEUP), "belongs to the device"],
		["HeroJump", "Keyboard", Hands.type.bind(KEY_ESCAPE), "Not changed"],
	]
	for refusal in refusals:
		var notice = await notice_after(refusal[0], refusal[1], refusal[2])
		check(refusal[3] in notice, notice)
		same(keys_of(&"hero_jump"), [KEY_SPACE, KEY_UP, KEY_W])
	same(await notice_after("HeroJump", "Keyboard", Hands.type.bind(KEY_N)), "")
