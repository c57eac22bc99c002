extends "progress_case.gd"


func offers():
	return IDS.filter(func(id): return card_of(id).get_node("%Continue").visible)


func install_runs():
	install("garden_v1", "user://garden.json")
	install("weapon_master_v1", "user://weapon_master.json")
	install("career_v2", CAREER)


func alter(path, values):
	var save = make("ArcadeSave")
	save.load_from(path)
	save.data = save.data.merged(values, true)
	save.save_to(path)


func test_a_card_shows_its_medals_by_their_shape():
	give_medals("garden", 2)
	await open(TITLE)
	var places = card_of("garden").get_node("%Medals").get_children()
	var medals = game_of("garden").medals
	var empty = places[0].empty
	same(offers(), [])
	check(
		(
			places.map(func(place): return place.texture)
			== [medals[0].picture, medals[1].picture, empty, empty, empty]
		)
	)


func test_the_rings_saved_matches_of_version_1_are_continued():
	make("BoxingCareer").save_to(CAREER)
	for saved in [["ring_match", RING], ["ring_challenge", CHALLENGE]]:
		await open(TITLE)
		install(saved[0] + "_v1", "user://%s.json" % saved[0])
		await open(TITLE)
		Hands.poke(card_of("ring").get_node("%Continue"))
		var boxing = (await arrive(saved[1])).get_node("Fight").boxing
		check(boxing.seconds_fought > 1, saved[0])


func test_continue_by_keys_pad_and_touch_opens_runs_saved_without_a_mode():
	install_runs()
	give_medals("garden", 3)
	give_medals("artillery", 5)
	await open(TITLE)
	await frames(30)
	shot("title_with_runs")
	same(offers(), ["garden", "ring", "weapon_master"])
	await press(KEY_DOWN)
	await press(KEY_ENTER)
	var garden = await arrive(GARDEN)
	same(garden.get_node("Results").game, "garden")
	check(garden.get_node("GameClock").total_minutes > 1440)
	await open(TITLE)
	for button in [JOY_BUTTON_DPAD_RIGHT, JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_A]:
		Hands.pad(button)
		await frames(3)
	same((await arrive(RING)).get_node("%Corner/%Bill").text, "Fight 3 of 14")
	check(get_tree().current_scene.get_node("%Corner").visible)
	check((await leave_and_continue("weapon_master")).get_node("Scoreboard").score > 0)


func test_continue_resumes_a_match_of_the_career():
	(await open_match()).get_node("Fight").boxing.advance(10.0)
	Arcade.leaving.emit()
	await open(TITLE)
	Hands.poke(card_of("ring").get_node("%Continue"))
	check((await arrive(RING)).get_node("Fight").boxing.seconds_fought >= 30)
	same(Arcade.options, {})


func test_the_rings_card_follows_the_career_to_its_end():
	var careers = {
		"Rank 13, won 0 of 14": {},
		"Rank 7, won 2 of 14": {rank = 7, opponent = 2},
		"Champion, won 14 of 14": {rank = 0, opponent = 14},
	}
	for words in careers:
		make("BoxingCareer", careers[words].merged({wins = 1})).save_to(CAREER)
		await open(TITLE)
		same(card_of("ring").get_node("%Best").text, words)
		same(offers(), [] if "Champion" in words else ["ring"])


func test_damaged_and_newer_saves_offer_nothing_and_ask_nothing():
	install_runs()
	alter("user://garden.json", {version = 99})
	alter("user://weapon_master.json", {mode = 7})
	write(CAREER, '{"version": 99}')
	write("user://ring_challenge.json", "{")
	await open(TITLE)
	await frames(10)
	same([offers(), Arcade.is_asking(), await focused()], [[], false, "Open"])


func test_a_run_in_a_mode_that_this_version_lacks_is_kept():
	install_runs()
	await open(CHALLENGE)
	for id in ["garden", "weapon_master", "ring"]:
		var path = "user://%s.json" % id.replace("ring", "ring_challenge")
		alter(path, {mode = "zero_gravity"})
		var before = FileAccess.get_file_as_string(path)
		await open(TITLE)
		Hands.poke(card_of(id).get_node("%Continue"))
		await arrive(game_of(id).menu_scene)
		check("zero_gravity" in Arcade.get_node("Dialog/%Message").text)
		await answer("OK")
		same(FileAccess.get_file_as_string(path), before)


func test_left_and_right_go_along_the_cards():
	for has_runs in [false, true]:
		if has_runs:
			install_runs()
		await open(TITLE)
		for id in IDS.slice(1) + ["artillery"]:
			await press(KEY_RIGHT)
			check(card_of(id).get_node("%Open").has_focus(), id)
		for id in ["weapon_master", "ring", "garden", "garden"]:
			await press(KEY_LEFT)
			check(card_of(id).get_node("%Open").has_focus(), id)


func test_down_from_any_card_reaches_the_buttons_below():
	var title = await open(TITLE)
	for id in IDS:
		card_of(id).get_node("%Open").grab_focus()
		await press(KEY_DOWN)
		check(get_viewport().gui_get_focus_owner().get_parent() == title.get_node("%More"), id)


func test_a_mouse_that_never_moved_lights_no_button():
	get_window().notification(NOTIFICATION_WM_MOUSE_ENTER)
	for path in [TITLE, SETTINGS]:
		var buttons = (await open(path)).find_children("*", "Button")
		same(buttons.filter(func(button): return button.is_hovered()).size(), 0, path)
