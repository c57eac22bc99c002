extends TestCase

const OPPONENTS := ["biscuit", "riposte", "tempo", "timber", "anvil"]
const ACTIONS := [
	"left_punch", "left_punch", "right_punch", "dodge_left", "block", "uppercut", "aim_high"
]


func profile(id):
	return load("res://games/ring/opponents/%s.tres" % id)


func all_signals(boxing):
	var names = ClassDB.class_get_signal_list("BoxingMatch", true).map(func(each): return each.name)
	return listen(boxing, names.filter(func(each): return each != "replay_finished"))


func brawl(boxing):
	var random = RandomNumberGenerator.new()
	random.seed = 5
	boxing.start()
	while boxing.phase != "ended":
		boxing.next_round()
		boxing.call(
			["press", "release"][random.randi() % 2], ACTIONS[random.randi() % ACTIONS.size()]
		)
		boxing.advance(random.randf() * 0.3)


func test_a_match_needs_no_resources_and_a_press_shows_at_once():
	var boxing = make("BoxingMatch", {auto_advance = false})
	same(
		[boxing.phase, boxing.hearts, boxing.stars, boxing.player_stamina, boxing.opponent_stamina],
		["ready", 20, 0, 100, 100]
	)
	var heard = listen(boxing, ["player_pose_changed", "knocked_down", "match_ended"])
	boxing.start()
	boxing.press("dodge_left")
	same(heard, [["player_pose_changed", "idle"], ["player_pose_changed", "dodge_left"]])
	await refused(boxing.press.bind("kick"), ["BoxingMatch", "action", "left_punch", "kick"])
	boxing.advance(INF)
	check(["knocked_down", "player"] in heard)
	same([heard[-1], boxing.count], [["match_ended", "opponent", "ko"], 10])


func test_handlers_steer_the_same_match_however_time_is_cut():
	var points = [1, 600].map(
		func(pieces):
			var boxing = make("BoxingMatch", {auto_advance = false, random_seed = 1})
			boxing.attack_started.connect(boxing.press.bind("left_punch").unbind(1))
			boxing.start()
			for piece in pieces:
				boxing.advance(20.0 / pieces)
			return boxing.points
	)
	check(points[0] == points[1] and points[0] >= 660, str(points))


func test_a_replay_gives_the_same_signals():
	var played = make("BoxingMatch", {opponent = profile("biscuit"), random_seed = -(1 << 60) - 1})
	var first = all_signals(played)
	brawl(played)
	check(played.save_replay("user://match.json"), played.last_error)
	var watched = make(
		"BoxingMatch", {opponent = load(played.get_replay_opponent_path("user://match.json"))}
	)
	var second = all_signals(watched)
	# Godot's own JSON writer turns every number into a float.
	write(
		"user://match.json",
		JSON.stringify(JSON.parse_string(FileAccess.get_file_as_string("user://match.json")))
	)
	check(watched.play_replay("user://match.json"), watched.last_error)
	watched.press("uppercut")
	watched.advance(INF)
	var blows = func(each): return not each[0].ends_with("_changed")
	check(first.size() > 50 and first.filter(blows) == second.filter(blows))


func test_a_replay_against_changed_data_says_so():
	var boxing = make("BoxingMatch", {opponent = profile("tempo").duplicate_deep()})
	brawl(boxing)
	boxing.save_replay("user://match.json")
	boxing.opponent.attacks[0].wind_up += 0.1
	check(
		not boxing.play_replay("user://match.json") and "other opponent data" in boxing.last_error
	)
	same([boxing.phase, boxing.is_replaying()], ["ended", false])


func test_the_250_ms_bot_wins_the_whole_career():
	var career = make("BoxingCareer")
	for id in OPPONENTS:
		var lab = make("BalanceLab", {opponent = profile(id), matches = 1})
		var boxing = make("BoxingMatch", {opponent = profile(id)})
		lab.start()
		lab.run(1)
		check(
			(
				lab.save_replay("expert", 0, "user://lab.json")
				and boxing.play_replay("user://lab.json")
			)
		)
		boxing.advance(INF)
		same(boxing.points, lab.get_outcomes("expert")[0].points)
		career.record_match(boxing)
	same([career.wins, career.losses, career.rank, career.opponent], [5, 0, 0, 5])


func test_a_profile_of_0_1_0_has_the_numbers_that_its_replay_holds():
	var boxing = make("BoxingMatch", {opponent = load("res://tests/fixtures/boxer_anvil_v1.tres")})
	check(boxing.play_replay("res://tests/fixtures/0.1.0/replay_anvil.json"), boxing.last_error)
	boxing.opponent = profile("tempo")
	check(not boxing.play_replay("res://tests/fixtures/0.1.0/replay_anvil.json"))


func test_practice_needs_one_of_his_attacks():
	var boxing = make("BoxingMatch")
	await refused(boxing.start_practice.bind("kick"), ["BoxingMatch", "attack_name"])
	same(boxing.phase, "ready")
	boxing.start_practice("jab")
	boxing.advance(INF)
	same([boxing.phase, boxing.player_knockdowns, boxing.hearts], ["ended", 0, 20])


func test_a_career_keeps_the_quickest_win_and_the_attacks_met():
	var lab = make("BalanceLab", {opponent = profile("biscuit"), matches = 5})
	lab.start()
	check(not lab.run(1) and lab.progress == 0.2 and lab.run(4))
	var boxing = make("BoxingMatch", {opponent = profile("biscuit")})
	var career = make("BoxingCareer")
	var times = []
	for number in 5:
		lab.save_replay("expert", number, "user://lab.json")
		boxing.play_replay("user://lab.json")
		boxing.advance(INF)
		career.record_exhibition(boxing)
		times.append(boxing.seconds_fought)
	boxing.start()
	boxing.forfeit()
	career.record_match(boxing)
	career.save_to("user://career.json")
	var later = make("BoxingCareer")
	later.load_from("user://career.json")
	same(
		[later.get_best_seconds("Biscuit Bramwell"), later.wins, later.losses], [times.min(), 0, 1]
	)
	check("jab" in later.get_attacks_met("Biscuit Bramwell"))
	same([later.get_best_seconds("Nobody"), later.get_attacks_met("Nobody").size()], [-1, 0])


func test_the_formats_with_fights_and_feints_open():
	var career = make("BoxingCareer")
	check(career.load_from("res://tests/fixtures/career_v2.json"), career.last_error)
	same(career.get_best_seconds("Biscuit Bramwell"), 97)
	var boxing = make("BoxingMatch", {opponent = profile("tempo")})
	check(boxing.play_replay("res://tests/fixtures/replay_v4.json"), boxing.last_error)
	boxing.advance(INF)
	same(boxing.opponent_pose, "victory")


func test_a_win_in_headgear_counts_but_sets_no_time():
	var career = make("BoxingCareer")
	check(career.load_from("res://tests/fixtures/career_v4.json"), career.last_error)
	same([career.get_losses_to("tempo_tavares"), career.get_losses_to("Nobody")], [2, 0])
	var boxing = make("BoxingMatch", {opponent = profile("tempo")})
	check(boxing.play_replay("res://tests/fixtures/replay_v5.json"), boxing.last_error)
	boxing.advance(INF)
	same([boxing.has_headgear, boxing.player_pose], [true, "victory"])
	career.record_match(boxing)
	same([career.opponent, career.headgear_wins], [3, 2])
	same(career.get_best_seconds("tempo_tavares"), -1)
	boxing.start()
	boxing.forfeit()
	career.record_exhibition(boxing)
	same([boxing.has_headgear, career.get_losses_to("tempo_tavares")], [false, 3])


func test_the_labs_first_seed_shifts_its_matches():
	var outcomes = []
	for first_seed in 2:
		var lab = make("BalanceLab", {opponent = profile("tempo"), first_seed = first_seed})
		lab.start()
		lab.run(2)
		outcomes.append(lab.get_outcomes("novice"))
	same(outcomes[0][1], outcomes[1][0])
	check(outcomes[0][0] != outcomes[1][0])


func test_the_lab_flags_an_opponent_who_loses_to_mashing():
	var lab = make("BalanceLab", {matches = 20})
	lab.start()
	lab.run(20)
	check("Random presses beat him" in " ".join(lab.get_flags()))


func test_the_lab_flags_an_attack_too_fast_to_react_to():
	var quick = make("BoxerProfile", {attacks = [make("BoxerAttack", {wind_up = 0.2})]})
	var flags = make("BalanceLab", {opponent = quick}).get_flags()
	check(flags.size() == 1 and "200 ms" in flags[0] and "expert" in flags[0], str(flags))
