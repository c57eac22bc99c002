extends "progress_case.gd"
## Each mode is begun from its screen, left and continued, and played to its results by a bot.

const GardenBots := preload("../playtest/games/garden.gd")
const HeroBots := preload("../playtest/games/weapon_master.gd")
const RingBot := preload("../bots/ring_bot.gd")
const TankBot := preload("../bots/tank_bot.gd")


## Checks that the run scored only in its own table, and that Play again keeps the mode.
func finish(game, id, mode):
	var medals = held(id)
	var results = game.get_node("Results")
	await until(results.is_visible, 1800.0, "the run")
	Hands.let_go()
	await frames(150)
	shot("results_" + mode)
	same([Arcade.scores.get_table(id + "_" + mode).size(), Arcade.scores.get_best(id)], [1, 0])
	same(held(id), medals)
	check(results.get_node("%Detail").text.begins_with(game_of(id).find_mode(mode).title))
	for part in ["%Other", "%Tally/%Medal"]:
		check(not results.get_node(part).visible, part)
	var sequel = results.get_node("%Sequel")
	check(not sequel.visible or sequel.text == "Shop", "a mode does not go on")
	var headline = results.get_node("%Headline").text
	Hands.poke(results.find_child("Again"))
	await get_tree().scene_changed
	await frames(2)
	same([Arcade.options.mode, Arcade.options.has("resume")], [mode, false])
	return headline


func continue_garden(mode):
	await begin_mode("garden", mode)
	await frames(10)
	var game = await leave_and_continue("garden")
	await press(KEY_ESCAPE)
	game.add_child(GardenBots.new_bot("berry_picker"))
	return game


## Adds a bot to each match as it begins, and returns a list that grows by each match's signals.
func box(challenge, signals):
	var heard = []
	var join = func(node):
		if node is Fight:
			node.add_child(RingBot.new())
			for title in signals:
				node.boxing.connect(title, func(..._arguments): heard.append(title))
	join.call(challenge.get_node("Fight"))
	challenge.child_entered_tree.connect(join, CONNECT_DEFERRED)
	return heard


func test_modes_unlock_at_one_and_three_medals_and_the_screen_shows_progress():
	for count in 4:
		give_medals("garden", count)
		var page = await open_modes("garden")
		var cards = page.get_node("%Modes").get_children()
		same(cards.map(func(card): return card.button.disabled), [false, count < 1, count < 3])
		same(page.get_node("%Count").text, "%d of 5 medals" % count)
		if count == 2:
			var rows = page.get_node("%Medals").get_children()
			same(
				rows.map(func(row): return row.get_node("%Progress").text),
				["Earned", "Earned", "Not yet", "20000 of 36000", "20000 of 50000"]
			)
			Hands.poke(cards[2])
			await frames(30)
			shot("medals_and_modes")
			same([screen(), cards[2].get_node("%Status").text], [MODES, "Locked. Medals needed: 3"])


func test_each_menu_leads_to_the_screen_and_back():
	for id in IDS:
		Hands.poke((await open(game_of(id).menu_scene)).find_child("Modes"))
		same((await arrive(MODES)).game.id, id)
		await press(KEY_ESCAPE)
		await arrive(game_of(id).menu_scene)


func test_a_mode_asks_before_it_replaces_a_saved_run():
	await open(WEAPON_MASTER)
	await open_modes("weapon_master")
	await press(KEY_ENTER)
	await answer("Keep it")
	same(screen(), MODES)
	await press(KEY_ENTER)
	await answer("Begin a new run")
	await arrive(WEAPON_MASTER)


func test_a_change_that_fits_nothing_is_named():
	var mode = ArcadeMode.new()
	mode.changes["Season:dais"] = 3
	await refused(mode.apply.bind(await open(GARDEN)), ["Season:dais"])


func slow_test_wild_weather():
	var game = await continue_garden("wild_weather")
	var season = game.get_node("Season")
	var days = {}
	season.phase_changed.connect(func(_phase): days[season.get_forecast(0).outlook] = true)
	await finish(game, "garden", "wild_weather")
	var wild = game_of("garden").find_mode("wild_weather").changes["Season:outlooks"]
	check(days.size() >= 3 and days.keys().all(wild.has))


func slow_test_stampede():
	var game = await continue_garden("stampede")
	var season = game.get_node("Season")
	check(season.days == 3 and season.get_raids()[0].count >= 15)
	await finish(game, "garden", "stampede")


func slow_test_boss_rush():
	await begin_mode("weapon_master", "boss_rush")
	var game = await leave_and_continue("weapon_master")
	same([game.get_node("Run").room_kind, game.get_node("Loadout").picks_left], ["boss", 3])
	var rooms = []
	game.child_entered_tree.connect(
		func(node): rooms.append_array([game.get_node("Run").room_kind] if node is Level else [])
	)
	game.add_child(HeroBots.new_bot("skilled"))
	same(await finish(game, "weapon_master", "boss_rush"), "Victory!")
	same(rooms, ["rest", "boss", "rest", "boss"])


func slow_test_one_life():
	await begin_mode("weapon_master", "one_life")
	var game = await leave_and_continue("weapon_master")
	var changes = listen(game.get_node("Lives"), ["life_lost", "life_gained"])
	same([game.get_node("Lives").lives, game.get_node("Run").fade_rate], [1, 0.0])
	game.add_child(HeroBots.new_bot("novice"))
	same(await finish(game, "weapon_master", "one_life"), "Game over")
	same(changes, [])


## Against the first rival alone.
func continue_artillery(mode):
	await begin_mode("artillery", mode)
	var game = await leave_and_continue("artillery")
	var ladder = game.get_node("ArtilleryLadder")
	ladder.rivals = ladder.rivals.slice(0, 1)
	game.add_child(TankBot.new())
	return game


func test_gale():
	var game = await continue_artillery("gale")
	var winds = listen(game.get_node("ArtilleryMatch"), ["wind_changed"])
	await finish(game, "artillery", "gale")
	check(winds.any(func(wind): return absf(wind[1]) > 24.0), "no wind passed the Downs' own")


func slow_test_moon_shot():
	var game = await continue_artillery("moon")
	var duel = game.get_node("ArtilleryMatch")
	await duel.exploded
	shot("artillery_moon")
	same([duel.get_landscape().display_name, duel.wind], ["The Moon", 0.0])
	check(duel.get_landing(0).overshoot > 150.0, "an earthly shot flies long")
	await finish(game, "artillery", "moon")


func test_sudden_death_leaves_the_career_alone():
	install("career_v2", CAREER)
	var career = FileAccess.get_file_as_string(CAREER)
	var challenge = await begin_mode("ring", "sudden_death")
	var heard = box(challenge, ["knocked_down", "got_up", "match_ended"])
	await finish(challenge, "ring", "sudden_death")
	check(heard.count("match_ended") > 1 and "knocked_down" in heard and "got_up" not in heard)
	same(FileAccess.get_file_as_string(CAREER), career)


func test_no_warning_leaves_the_boxers_alone():
	var biscuit = load("res://games/ring/opponents/biscuit.tres")
	var challenge = await begin_mode("ring", "no_warning")
	near(challenge.get_node("Fight").opponent.rest, biscuit.rest / 2.0)
	var heard = box(challenge, ["attack_started", "attack_imminent"])
	await finish(challenge, "ring", "no_warning")
	check("attack_started" in heard and "attack_imminent" not in heard)
	check(biscuit.attacks[0].flash > 0.0)


func test_a_challenge_is_continued_in_mid_match_and_only_starting_over_ends_it():
	var challenge = await begin_mode("ring", "no_warning")
	box(challenge, [])
	var tally = challenge.get_node("ArcadeChallenge")
	await until(func(): return tally.wins == 1 and challenge._fight.is_under_way(), 600.0)
	await frames(600)
	Hands.let_go()
	var before = challenge._fight.boxing.seconds_fought
	challenge = await leave_and_continue("ring")
	var boxing = challenge.get_node("Fight").boxing
	same([boxing.opponent.boxer_name, boxing.seconds_fought], ["Professor Riposte", before])
	await press(KEY_ESCAPE)
	await menu_ready()
	Hands.poke(challenge.get_node("Fight/PauseMenu").find_child("Leave"))
	await arrive(TITLE)
	same(Arcade.scores.get_best("ring_no_warning"), 0)
	Hands.poke(card_of("ring").get_node("%Continue"))
	challenge = await arrive(CHALLENGE)
	same(challenge.get_node("Fight").boxing.seconds_fought, before)
	challenge.get_node("Fight/PauseMenu/%Restart").pressed.emit()
	await answer("Start over")
	check(Arcade.scores.get_best("ring_no_warning") > 5000)
