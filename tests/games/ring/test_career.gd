extends "ring_case.gd"


func win_a_match(ring):
	await frames(25)
	shot("ring_corner")
	await Learner.play_match(self, ring)
	same(ring.get_node("%Verdict/%Headline").text, "You win!")


func slow_test_a_bot_that_learns_by_sight_wins_the_title_and_every_defence():
	Arcade.fixed_seed = 7
	var ring = await open(RING)
	await frames(25)
	shot("ring_menu")
	check(not ring.get_node("%Continue").visible)
	ring.get_node("%Name").text = "[b]Zoë %s"
	await accept()
	await win_a_match(ring)
	await open("res://arcade/title.tscn")
	ring = await open(RING)
	await accept()
	same(
		[ring.get_node("%Corner/%Player/%Name").text, ring.get_node("%Corner/%Player/%Rank").text],
		["[b]Zoë %s", "Rank 10"]
	)
	for goal in [[5, "Champion!"], [14, "Undisputed!"]]:
		await Learner.play_career(self, ring, goal[0])
		check(not ring.get_node("%Verdict/%Leave").visible, "the ending can be missed")
		await accept()
		var points = ring.get_node("BoxingCareer").points
		same(
			[ring.get_node("%Ending/%Headline").text, Arcade.scores.get_best("ring")],
			[goal[1], points]
		)
		await frames(90)
		shot("ring_ending")
	check(ring.get_node("BoxingCareer").losses > 0, "it has tells to learn")


func test_a_replay_is_watched_from_the_result_and_counts_for_nothing():
	var ring = await open(RING)
	await accept()
	await win_a_match(ring)
	var points = ring.get_node("Fight").boxing.points
	await until(func(): return ring.get_node("%Verdict/%Tally/%Total").text == str(points))
	Hands.poke(ring.get_node("%Verdict/%Replay"))
	await until(func(): return not ring.get_node("%Verdict").visible)
	await until(func(): return ring.get_node("%Verdict").visible, 200.0)
	same([ring.get_node("Fight").boxing.points, ring.get_node("BoxingCareer").wins], [points, 1])


func test_a_loss_shows_a_beaten_face_and_offers_a_rematch():
	var ring = await open(RING)
	await accept()
	var verdict = ring.get_node("%Verdict")
	while not verdict.visible and faults.is_empty():
		await accept()
		await until(func(): return ring.get_node("%Corner").visible or verdict.visible, 300.0)
	await frames(3)
	shot("ring_loss")
	same([verdict.get_node("%Next").text, ring.get_node("BoxingCareer").losses], ["Rematch", 1])
	var face = verdict.get_node("%Player/%Portrait").texture
	same(face.resource_path.get_file(), "player_portrait_beaten.png")


func test_between_rounds_space_is_the_coach_and_origins_are_hidden():
	var ring = await open(RING)
	await accept()
	await accept()
	var boxing = ring.get_node("Fight").boxing
	await until(func(): return boxing.player_stamina < 75, 40.0)
	boxing.attack_imminent.connect(boxing.press.bind("dodge_left").unbind(1))
	await until(func(): return ring.get_node("%Corner").visible, 70.0)
	var before = boxing.player_stamina
	for press in 2:
		Hands.type(KEY_ESCAPE)
		await frames(5)
	check(ring.get_node("%Corner/%Go").has_focus(), "a pause gives the focus back")
	Hands.key(KEY_SPACE, true)
	await frames(130)
	Hands.key(KEY_SPACE, false)
	await frames(5)
	shot("ring_interval")
	same(
		[
			boxing.player_stamina,
			ring.get_node("%Corner").visible,
			ring.get_node("%Corner/%Player/%Origin").visible
		],
		[before + 25, true, false]
	)


func test_two_thumbs_punch_to_the_face_on_the_next_frame():
	Settings.device = Bindings.Device.TOUCH
	var fight = await open("res://games/ring/fight.tscn")
	await until(func(): return fight.boxing.phase == "fighting")
	Hands.finger(0, fight.find_child("Up"))
	Hands.finger(1, fight.find_child("RightPunch"))
	await frames()
	same(fight.get_node("Player").sprite.animation, &"right_face")


func test_the_stage_positions():
	var fight = await open("res://games/ring/fight.tscn")
	var places = {
		"Opponent": Vector2(235, 145),
		"Player": Vector2(220, 245),
		"StageHud/Stars": Vector2(60, 50),
		"StageHud/Hearts": Vector2(120, 50),
		"StageHud/PlayerStamina": Vector2(175, 30),
		"StageHud/OpponentStamina": Vector2(290, 30),
		"StageHud/Clock": Vector2(425, 35)
	}
	for path in places:
		same(fight.get_node(NodePath(path)).position, places[path], path)
	same(fight.get_node("StageHud/PlayerStamina").size, Vector2(100, 15))


func test_start_asks_before_it_replaces_a_career():
	make("BoxingCareer", {wins = 3}).save_to(CAREER)
	var ring = await open(RING)
	for answer in [[["ui_cancel"], 3], [["ui_accept"], 3], [["ui_up", "ui_accept"], 0]]:
		ring.get_node("%Start").grab_focus()
		await accept()
		check(Arcade.is_asking())
		await menu_ready()
		answer[0].map(Hands.tap)
		await frames(3)
		same(JSON.parse_string(FileAccess.get_file_as_string(CAREER)).wins, float(answer[1]))


func test_a_damaged_save_is_explained_kept_and_its_last_good_copy_offered():
	var causes = {
		"": "empty",
		'{"version": 1, "wi': "cut off",
		" ".repeat(2 << 20): "1 MiB",
		'{"version": 7}': "newer"
	}
	make("BoxingCareer", {wins = 3}).save_to(CAREER)
	for text in causes:
		write(CAREER, text)
		var ring = await open(RING)
		check(
			causes[text] in Arcade.get_node("Dialog/%Message").text,
			Arcade.get_node("Dialog/%Message").text
		)
		await frames(25)
		shot("ring_damaged")
		Hands.tap("ui_down")
		await accept()
		same([ring.get_node("BoxingCareer").wins, ring.get_node("%Continue").visible], [3, true])
		check(
			(
				FileAccess.get_file_as_string(CAREER + ".kept-%d" % (causes.keys().find(text) + 1))
				== text
			)
		)


func test_only_the_sheet_of_the_boxer_in_the_ring_is_loaded():
	var is_loaded = func(id): return ResourceLoader.has_cached("res://games/ring/art/%s.1.png" % id)
	profile("hush").frames.get_frame_texture(&"guard_high", 0).atlas.unload()
	var ring = await open_after(5)
	check(not is_loaded.call("hush"))
	await enter(ring)
	shot("ring_hush")
	check(is_loaded.call("hush"))
	await open(RING)
	check(not is_loaded.call("hush"))
