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
