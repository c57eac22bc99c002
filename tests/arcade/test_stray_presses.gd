extends "progress_case.gd"
## No screen takes a press that was meant for the one before it.

## From one press of a double press to the next.
const GAPS := [1, 6, 18, 30]
const RUNS := {garden = GARDEN, weapon_master = WEAPON_MASTER, artillery = ARTILLERY}


func is_still_asking():
	await frames(3)
	return Arcade.is_asking()


## Presses twice on a button that asks before it erases, with each device and at each speed.
func press_twice(button):
	for gap in GAPS:
		for device in ["key", "pad", "finger"]:
			await menu_ready()
			button.grab_focus()
			press_with(device, button)
			await frames(gap + 1)
			check(Arcade.is_asking(), "%s asks" % button.name)
			press_with(device, Arcade.get_node("Dialog/%Answers").get_child(0))
			check(await is_still_asking(), "%s by %s after %d" % [button.name, device, gap])
			# Even a late one chooses the safe answer.
			await press(KEY_ENTER)
			check(not Arcade.is_asking() and is_instance_valid(button))


func press_with(device, button):
	match device:
		"key":
			Hands.type(KEY_ENTER)
		"pad":
			Hands.pad(JOY_BUTTON_A)
		"finger":
			Hands.poke(button, 0)


## Goes on as in play for two seconds, and then means it.
func mash(menu, button):
	await until(menu.is_visible, 30.0)
	var presses = listen(button, ["pressed"])
	for gap in [1, 36, 10, 15, 18, 15, 18, 5]:
		button.grab_focus()
		press_with("pad" if gap == 15 else "finger" if gap == 18 else "key", button)
		await frames(gap)
	same([menu.visible, presses.size()], [true, 0], menu.name)
	shot("guarded_" + menu.name)
	await menu_ready()
	shot("ready_" + menu.name)
	Hands.poke(button, 0)
	await frames(3)
	same(presses.size(), 1)


func test_a_double_press_erases_no_run():
	for id in RUNS:
		var game = await open(RUNS[id])
		await frames(30)
		await press(KEY_P)
		await press_twice(game.get_node("PauseMenu/%Restart"))
		var menu = await open(game_of(id).menu_scene)
		var stored = FileAccess.get_file_as_string("user://%s.json" % id)
		await press_twice(menu.find_child("Normal"))
		await press_twice((await open_modes(id)).get_node("%Modes").get_child(0).button)
		check(FileAccess.get_file_as_string("user://%s.json" % id) == stored, id)


func test_a_double_press_erases_no_career():
	install("career_v2", CAREER)
	var stored = FileAccess.get_file_as_string(CAREER)
	await press_twice((await open(RING)).get_node("%Start"))
	same(FileAccess.get_file_as_string(CAREER), stored)


func test_a_double_press_goes_one_screen_on():
	for device in ["key", "pad", "finger"]:
		await open(TITLE)
		press_with(device, card_of("garden").get_node("%Open"))
		await frames(12)
		press_with(device, get_tree().current_scene.find_child("Normal"))
		await frames(6)
		same(screen(), "res://games/garden/menu.tscn", device)


func test_a_double_press_on_an_answer_does_not_reach_the_menu_under_it():
	install("career_v2", CAREER)
	(await open(RING)).get_node("%Start").grab_focus()
	await press(KEY_ENTER)
	await press(KEY_ENTER)
	Hands.type(KEY_ENTER)
	check(not await is_still_asking())


func test_a_quick_player_who_moves_the_focus_never_waits():
	var game = (await open(GARDEN)).get_instance_id()
	for key in [KEY_P, KEY_DOWN, KEY_DOWN, KEY_ENTER, KEY_UP, KEY_ENTER]:
		Hands.type(key)
		await frames(4)
	check(not is_instance_id_valid(game), "Start over")


func test_an_impatient_player_gets_through():
	# By the frames from one press to the next: how many frames may pass.
	var limits = {30: 60, 6: 190}
	for gap in limits:
		var again = (await open_results(GARDEN)).get_node("Results").find_child("Again")
		var presses = listen(again, ["pressed"])
		for attempt in limits[gap] / gap + 1:
			if presses.is_empty():
				Hands.type(KEY_ENTER)
				await frames(gap)
		same(presses.size(), 1, "every %d frames:" % gap)


func test_a_menu_that_is_ready_takes_every_quick_press():
	var game = await open(GARDEN)
	game.get_node("GameClock").advance_to(6)
	await until(game.get_node("Market").is_visible)
	await menu_ready()
	var card = game.get_node("Market/%Cards").get_child(0)
	var presses = listen(card, ["pressed"])
	for device in ["key", "key", "pad", "pad", "finger", "finger"]:
		press_with(device, card)
		await frames(3)
	same(presses.size(), 6)


func test_play_does_not_skip_the_shop():
	var game = await open(ARTILLERY)
	game.get_node("%RightTank").stats.take_damage(9999)
	game.get_node("ArtilleryMatch").fire(-70.0, 30.0)
	await mash(game.get_node("Shop"), game.get_node("Shop/%Go"))


func test_play_does_not_skip_the_market():
	get_window().size = Vector2i(667, 375)
	var game = await open(GARDEN)
	game.get_node("GameClock").advance_to(6)
	await mash(game.get_node("Market"), game.get_node("Market/%Go"))


func test_play_chooses_no_upgrade():
	var game = await open(WEAPON_MASTER)
	game.get_node("Loadout").grant_picks(1)
	game.get_node("Picker").open()
	await mash(game.get_node("Picker"), game.get_node("Picker/%Cards").get_child(0))


func test_play_does_not_skip_the_results():
	var results = (await open_results(GARDEN)).get_node("Results")
	await mash(results, results.find_child("Again"))


func test_play_does_not_skip_the_corner_or_the_verdict():
	var corner = (await open_interval()).get_node("%Corner")
	await mash(corner, corner.get_node("%Go"))
	var verdict = (await open_verdict()).get_node("%Verdict")
	await mash(verdict, verdict.get_node("%Next"))


func test_a_double_press_on_resume_fires_no_shell():
	var duel = (await open(ARTILLERY)).get_node("ArtilleryMatch")
	await frames(30)
	await press(KEY_P)
	await press(KEY_SPACE)
	await frames(6)
	await press(KEY_SPACE)
	same([await paused(), duel.phase], [false, "aiming"])


func test_a_double_press_on_resume_sows_nothing():
	var game = await open(GARDEN)
	var planter = game.get_node("Planter")
	game.get_node("Gardener").position = Vector2(432, 240)
	var works = listen(planter, ["worked"])
	for key in [KEY_P, KEY_SPACE, KEY_SPACE]:
		await press(key)
	same([await paused(), works.size()], [false, 0])
	await frames(20)
	await press(KEY_SPACE)
	same(works.size(), 1)
