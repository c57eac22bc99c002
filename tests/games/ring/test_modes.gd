extends "ring_case.gd"
## Leaving and resuming a match, the fight select, practice, and what older versions stored.

const FIXTURES := "res://tests/fixtures/"


func stored_career():
	var career = make("BoxingCareer")
	career.load_from(CAREER)
	return career


func captions(parent):
	return parent.get_children().map(func(button): return button.text)


func choose_from_pause(fight, button):
	if not get_tree().paused:
		Hands.type(KEY_ESCAPE)
	await frames(3)
	await menu_ready()
	Hands.poke(fight.get_node("PauseMenu").find_child(button))
	await frames(5)


func test_back_to_the_arcade_keeps_the_match():
	var fight = await enter(await open_after(0))
	fight.boxing.advance(10.0)
	await choose_from_pause(fight, "Leave")
	same([get_tree().current_scene.name, stored_career().losses], [&"Title", 0])
	fight = (await open(RING, {resume = true})).get_node("Fight")
	check(fight.boxing.seconds_fought >= 30)
	await choose_from_pause(fight, "Restart")
	check(Arcade.is_asking(), "a continued match is guarded too")
	await accept()


func test_leaving_the_ring_asks_before_it_records_a_loss():
	var fight = await enter(await open_after(0))
	for answer in [[1, 0], [0, 1]]:
		await choose_from_pause(fight, "Restart")
		check("loss" in Arcade.get_node("Dialog/%Message").text)
		await menu_ready()
		shot("ring_leaving")
		Hands.poke(Arcade.get_node("Dialog/%Answers").get_child(answer[0]))
		await frames(5)
		same(stored_career().losses, answer[1])


func test_a_changed_name_is_kept_however_the_menu_is_left():
	for way in ["Continue", "Choose", "Modes", "Leave", "Closing"]:
		var ring = await open_after(2)
		ring.get_node("%Name").text = " By %s " % way
		if way == "Closing":
			get_tree().root.propagate_notification(NOTIFICATION_APPLICATION_PAUSED)
		else:
			Hands.poke(ring.get_node("%Menu").find_child(way))
		await frames(5)
		same([stored_career().player_name, stored_career().wins], ["By " + way, 2])


func test_a_match_goes_on_after_the_app_is_killed_in_the_background():
	for phase in ["fighting", "count", "interval"]:
		var boxing = (await enter(await open_after(1 if phase == "interval" else 0))).boxing
		boxing.press("aim_high")
		boxing.advance(9.0)
		while boxing.phase != phase:
			boxing.advance(0.5)
		var board = [phase, boxing.clock_seconds, boxing.player_stamina]
		Arcade.leaving.emit()
		var ring = await open(RING)
		await accept()
		boxing = ring.get_node("Fight").boxing
		await frames(30)
		same([boxing.phase, boxing.clock_seconds, boxing.player_stamina], board)
		await until(
			func():
				return (
					ring.get_node("%Corner").visible or boxing.auto_advance and phase != "interval"
				)
		)
		if phase == "fighting":
			boxing.press("left_punch")
			same(boxing.player_pose, "left_body", "a key that was held is let go")
		boxing.forfeit()
		ring = await open(RING)
		await accept()
		same([ring.get_node("%Corner").visible, stored_career().losses], [true, 1])


func test_a_champion_of_0_1_0_defends_his_title():
	var old = JSON.parse_string(FileAccess.get_file_as_string(FIXTURES + "career_v1.json"))
	write(CAREER, JSON.stringify(old.merged({opponent = 5, rank = 0}, true)))
	var ring = await open(RING)
	await accept()
	same(ring.get_node("%Corner/%Opponent/%Name").text, "Mister Hush")
	same(ring.get_node("%Corner/%Bill").text, "Title defence: fight 6 of 14")
	same(ring.get_node("BoxingCareer").player_name, old.player_name)


func test_a_replay_of_0_1_0_plays_from_the_menu_although_its_boxer_was_retuned():
	var replay = FileAccess.get_file_as_string(FIXTURES + "0.1.0/replay_anvil.json")
	write("user://last_match.json", replay)
	var ring = await open(RING)
	Hands.poke(ring.get_node("%Watch"))
	await until(ring.has_node.bind("Fight"))
	var boxing = ring.get_node("Fight").boxing
	var poses = listen(boxing, ["opponent_pose_changed"])
	boxing.advance(INF)
	same([boxing.player_pose, boxing.points], ["victory", 12830])
	check(["opponent_pose_changed", "tell_special"] in poses)
	await until(ring.get_node("%Menu").is_visible)


func test_an_exhibition_sets_a_best_time_and_leaves_the_record_alone():
	var ring = await open_after(2)
	Hands.poke(ring.get_node("%Choose"))
	await frames(5)
	var fights = ring.get_node("%FightSelect/%Fights").get_children()
	same(fights.map(func(button): return button.disabled).count(false), 3)
	await menu_ready()
	Hands.poke(fights[0])
	await accept()
	await Learner.play_match(self, ring)
	var seconds = ring.get_node("Fight").boxing.seconds_fought
	var career = stored_career()
	same(
		[career.wins, career.opponent, career.get_best_seconds("Biscuit Bramwell")], [2, 2, seconds]
	)
	await accept()
	shot("ring_select")
	var time = ring.get_node("%FightSelect/%Fights").get_child(0).get_node("Time").text
	same(time, "%d:%02d" % [floori(seconds / 60.0), seconds % 60])


func test_after_the_last_fight_continue_opens_the_fight_select():
	var ring = await open_after(FIGHTS.size())
	await accept()
	check(ring.get_node("%FightSelect").visible)


func test_only_attacks_met_can_be_practised_and_practice_counts_for_nothing():
	var ring = await open_after(3)
	var boxing = (await enter(ring)).boxing
	var first = await boxing.attack_started
	boxing.forfeit()
	await until(ring.get_node("%Verdict").is_visible)
	await menu_ready()
	Hands.poke(ring.get_node("%Verdict/%Practise"))
	await frames(5)
	same(captions(ring.get_node("%Gym/%Attacks")), [first.attack_name])
	check(not ring.get_node("%Gym/%Secret").visible)
	await menu_ready()
	Hands.poke(ring.get_node("%Gym/%Attacks").get_child(0))
	await until(ring.has_node.bind("Fight"))
	var heard = listen(ring.get_node("Fight").boxing, ["attack_started", "knocked_down"])
	await until(ring.get_node("%Gym").is_visible, 90.0)
	check(heard.size() > 8 and heard.all(func(each): return each == ["attack_started", first]))
	check(ring.get_node("%Gym/%Heading").text.begins_with("Clean in"))
	same(stored_career().losses, 1)


func test_a_new_name_leads_to_continue_and_not_to_a_new_career():
	var ring = await open_after(9)
	ring.get_node("%Name").text_submitted.emit("Ada")
	await frames(2)
	check(ring.get_node("%Continue").has_focus())


func test_backing_out_of_an_exhibition_or_a_practice_returns_to_the_gym():
	var ring = await open_after(FIGHTS.size())
	await accept()
	ring.get_node("%FightSelect").chosen.emit(7)
	await accept()
	check(ring.get_node("%Corner").visible)
	Hands.type(KEY_ESCAPE)
	await frames(3)
	await menu_ready()
	Hands.poke(ring.get_node("%Gym/%Attacks").get_child(0))
	await until(ring.has_node.bind("Fight"))
	ring.get_node("Fight/PauseMenu/%Restart").pressed.emit()
	await frames(10)
	ring = get_tree().current_scene
	same(
		[ring.get_node("%Gym").visible, ring.get_node("%Gym/%Opponent/%Name").text],
		[true, "Otto Tock"]
	)


func test_a_pause_in_the_last_frame_of_a_practice_does_not_outlive_it():
	var ring = await open_after(1)
	await accept()
	ring.get_node("%Gym").practice_chosen.emit("jab")
	ring.get_node("Fight").finished.emit()
	ring.get_node("Fight/PauseMenu").open()
	await frames(3)
	same([ring.get_node("%Gym").visible, get_tree().paused], [true, false])


func test_an_attack_met_in_an_unfinished_match_can_be_practised():
	var boxing = (await enter(await open_after(3))).boxing
	var first = await boxing.attack_started
	Arcade.leaving.emit()
	var ring = await open(RING, {gym = 3})
	same(captions(ring.get_node("%Gym/%Attacks")), [first.attack_name])
	same([stored_career().losses, stored_career().get_best_seconds("Big Timber")], [0, -1])


func test_an_unfinished_mode_is_offered_on_the_menu():
	check(not (await open(RING)).get_node("%ContinueMode").visible)
	await open("res://games/ring/challenge.tscn", {mode = "sudden_death"})
	Arcade.leaving.emit()
	var link = (await open(RING)).get_node("%ContinueMode")
	same([link.visible, link.text], [true, "Continue Sudden death"])
	Hands.poke(link)
	await frames(10)
	check(get_tree().current_scene.get_node("%ArcadeRun").is_resumed)


func test_a_new_career_does_not_offer_the_old_careers_replay():
	var replay = FileAccess.get_file_as_string(FIXTURES + "0.1.0/replay_anvil.json")
	write("user://last_match.json", replay)
	for wins in [2, 0]:
		same((await open_after(wins)).get_node("%Watch").visible, wins > 0)


func test_a_best_time_set_at_a_lower_speed_is_marked_until_it_is_matched_at_full_speed():
	var lab = make("BalanceLab", {opponent = profile("biscuit"), matches = 1})
	lab.start()
	lab.run(1)
	lab.save_replay("expert", 0, "user://lab.json")
	await open_after(1)
	for speed in [0.5, 1.0]:
		var ring = await open(RING, {gym = 0})
		var boxing = (await enter(ring)).boxing
		Settings.change("game_speed", speed)
		await frames(3)
		Settings.change("game_speed", 1.0)
		boxing.play_replay("user://lab.json")
		boxing.advance(INF)
		ring = await open(RING, {gym = 0})
		var best = ring.get_node("%Gym/%Best").text
		check(best.begins_with("Best") and best.ends_with("slowed") == (speed < 1.0), best)
		ring.get_node("%Gym").left.emit()
		var time = ring.get_node("%FightSelect/%Fights").get_child(0).get_node("Time").text
		same(time.ends_with("*"), speed < 1.0)
