extends "ring_case.gd"
## The fourteen fights as data, and what bots make of them.

const LAZY_BOTS := [
	"masher",
	"rhythm",
	"left_only",
	"right_only",
	"duck_only",
	"block_only",
	"no_defence",
	"jabs_only",
	"taunts_only",
	"tells_only"
]
const ACTING := ["walk_in", "guard_high", "guard_low", "taunt", "hit_high", "hit_low", "down"]


func run_lab(id, matches, rules = null):
	var lab = make("BalanceLab", {opponent = profile(id), matches = matches, rules = rules})
	lab.start()
	lab.run(matches)
	return lab


func tap(boxing, action):
	boxing.press(action)
	boxing.release(action)


func test_the_career_has_these_fights_under_names_of_their_own():
	var ring = await open(RING)
	same(
		ring.opponents.map(func(boxer): return boxer.resource_path.get_file().get_basename()),
		FIGHTS
	)
	var names = ring.opponents.map(func(boxer): return boxer.boxer_name)
	check(names.all(func(boxer_name): return names.count(boxer_name) == 1))


func test_lazy_bots_lose_experts_win_and_the_average_bot_wins_ever_less():
	var average = {}
	for id in FIGHTS:
		var lab = run_lab(id, 200)
		same(lab.get_flags(), PackedStringArray(), id)
		check(lab.get_win_rate("expert") >= 0.9, id + " beats the expert")
		for bot in LAZY_BOTS:
			check(id == "biscuit" or lab.get_win_rate(bot) <= 0.2, "%s loses to %s" % [id, bot])
		var seconds = (
			lab
			. get_outcomes("insider")
			. filter(func(each): return each.winner == "player")
			. map(func(each): return (each.round - 1) * 180 + each.clock_seconds)
		)
		check(seconds.min() <= profile(id).gold_seconds, id + " has a gold that nobody reaches")
		average[id] = lab.get_win_rate("average")
	check(average.biscuit > 0.95, str(average))
	for id in ["anvil", "comet"]:
		check(average[id] >= 0.2 and average[id] <= 0.5, str(average))
	for easier in [
		["riposte", "tempo"],
		["tempo", "timber"],
		["timber", "anvil"],
		["hush", "boiler"],
		["boiler", "comet"]
	]:
		check(average[easier[0]] > average[easier[1]], str(average))


func slow_test_headgear_lifts_the_novice_but_no_lazy_bot():
	for id in FIGHTS.slice(1):
		var lab = run_lab(id, 60, make("BoxingRules", {headgear = true}))
		for bot in LAZY_BOTS:
			check(lab.get_win_rate(bot) <= 0.2, "%s loses to %s" % [id, bot])
		check(id not in FIGHTS.slice(0, 5) or lab.get_win_rate("novice") >= 0.25, id)


func test_the_first_fight_needs_a_dodge_and_the_novice_always_wins_it():
	var lab = run_lab("biscuit", 100)
	same(lab.get_win_rate("novice"), 1.0)
	for bot in ["block_only", "no_defence", "taunts_only", "tells_only"]:
		check(lab.get_win_rate(bot) < 0.5, bot)


func slow_test_the_beats_that_once_won_lose():
	for rhythm in [[["dodge_left"], 0.5], [["block", "block"], 0.47]]:
		for id in FIGHTS.slice(1):
			var wins = 0
			for seed_number in 20:
				var boxing = begin_match(id, seed_number)
				while boxing.phase != "ended":
					boxing.next_round()
					rhythm[0].map(func(action): tap(boxing, action))
					boxing.advance(rhythm[1] * 0.7)
					tap(boxing, "left_punch")
					boxing.advance(rhythm[1] * 0.3)
				wins += int(is_won(boxing))
			check(wins <= 4, "%s loses %d of 20 to %s" % [id, wins, rhythm])


func test_a_beginner_who_dodges_200_to_600_ms_after_the_flash_wins_untouched():
	for delay in range(12, 39, 2):
		for side in ["dodge_left", "dodge_right"]:
			var boxing = begin_match("biscuit", delay)
			var flashes = listen(boxing, ["attack_imminent"])
			var hits = listen(boxing, ["attack_landed"])
			while boxing.phase != "ended":
				boxing.next_round()
				boxing.advance(TICK)
				if flashes.pop_back():
					boxing.advance(delay * TICK)
					tap(boxing, side)
				elif boxing.opponent_pose == "startled":
					boxing.advance(0.3)
					tap(boxing, "right_punch")
			check(is_won(boxing) and hits.is_empty(), "%d ticks late" % delay)


func test_the_flash_shrinks_and_from_the_champion_on_no_real_blow_has_one():
	var flashes = FIGHTS.map(
		func(id):
			var real = profile(id).attacks.filter(func(attack): return attack.kind != "feint")
			return real.map(func(attack): return attack.flash).max()
	)
	for index in 4:
		check(flashes[index] > flashes[index + 1], str(flashes))
	same(flashes.slice(4).max(), 0.0)


func test_each_fight_has_one_secret_that_floors_him():
	for id in FIGHTS:
		var secrets = profile(id).attacks.filter(func(attack): return attack.secret_punch != "none")
		check(secrets.size() == 1 and profile(id).secret_hint != "", id)
		var lab = run_lab(id, 8)
		var boxing = make("BoxingMatch", {opponent = profile(id)})
		var heard = listen(boxing, ["secret_found", "knocked_down"])
		for number in 8:
			lab.save_replay("insider", number, "user://lab.json")
			boxing.play_replay("user://lab.json")
			boxing.advance(INF)
		var found_at = heard.find(["secret_found", secrets[0]])
		check(found_at >= 0 and heard[found_at + 1] == ["knocked_down", "opponent"], id)


func test_each_rematch_breaks_the_habit_that_he_first_taught():
	check(attack_of("biscuit_rematch", "feint").flash > 0.0)
	check("feint" in profile("riposte_rematch").counter_attacks)
	check(attack_of("tempo", "drum roll").block)
	check(not attack_of("tempo_rematch", "cymbal crash").block)
	check(attack_of("timber", "felling swing").duck)
	check(not attack_of("timber_rematch", "log splitter").duck)
	var boom = attack_of("anvil_rematch", "boom")
	check(attack_of("anvil", "broadside").dodge_left and not (boom.dodge_left or boom.dodge_right))


func test_nine_boxers_have_every_pose_and_bruises():
	var sheets = {}
	for id in FIGHTS:
		var boxer = profile(id)
		sheets[boxer.frames] = true
		check(ACTING.all(boxer.frames.has_animation) and boxer.bruised_portraits.size() == 2, id)
		check(boxer.attacks.any(func(attack): return attack.kind == "taunt"), id)
	same(sheets.size(), 9)


func test_a_pattern_leaves_time_to_stop_punching_after_each_opening():
	for id in FIGHTS:
		var names = (
			profile(id)
			. attacks
			. filter(func(attack): return attack.kind != "feint")
			. map(func(attack): return attack.attack_name)
		)
		for pattern in profile(id).patterns:
			for index in pattern.steps.size() - 1:
				var next = pattern.steps[index + 1]
				var waits = next.begins_with("wait") and next.get_slice(" ", 1).to_float() >= 0.4
				check(pattern.steps[index] not in names or waits, id + ": " + pattern.pattern_name)
