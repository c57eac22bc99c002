extends TestCase

const GAME := "res://games/artillery/artillery.tscn"


func play(computer, by_touch):
	Settings.device = Bindings.Device.TOUCH if by_touch else Bindings.Device.KEYBOARD
	var game = await open(GAME, {computer = computer})
	var bot = load("res://tests/bots/tank_bot.gd").new()
	bot.by_touch = by_touch
	game.add_child(bot)
	var shots = listen(bot.duel, ["fired"])
	await until(func(): return shots.size() == 3, 60.0)
	await frames(100)
	shot("artillery_flight")
	await bot.duel.exploded
	await frames(12)
	shot("artillery_blast")
	await until(func(): return game.get_node("Results").visible, 900.0)
	check(["fired", 0, 1] in shots and ["fired", 0, 2] in shots, "every shell was fired")
	same(maxi(bot.duel.get_wins(0), bot.duel.get_wins(1)), 2)
	return game


func test_a_bot_beats_the_easy_computer_by_keyboard():
	var game = await play("easy", false)
	check(
		(
			game.get_node("Results/%Headline").text == "Red wins!"
			and Arcade.scores.get_best("artillery") > 2000
		)
	)


func test_a_bot_plays_both_sides_by_touch():
	await play("", true)
	same(Arcade.scores.get_best("artillery"), 0)


func test_alt_turns_finely_and_the_aim_lasts_between_turns():
	var game = await open(GAME, {computer = "easy"})
	var tank = game.get_node("%LeftTank")
	for code in [KEY_ALT, KEY_LEFT, KEY_UP]:
		Hands.key(code, true)
	await frames(60)
	Hands.let_go()
	await frames(2)
	near(tank.aim.angle, -20.0 - 45.0, 1.6)
	near(tank.meter.power, 40.0 + 9.156, 0.5)
	var readout = game.get_node("%ArtilleryHud/%PowerGauge/%Angle")
	var before = readout.text
	Hands.type(KEY_SPACE)
	await until(func(): return not game.is_players_turn())
	await until(game.is_players_turn, 30.0)
	same(readout.text, before)


func test_a_shell_above_the_screen_has_a_marker():
	var game = await open(GAME)
	game.get_node("ArtilleryMatch").fire(-70, 100)
	await frames(125)
	var marker = game.get_node("%Shells").get_child(0).get_node("Marker")
	check(marker.visible and marker.get_global_transform_with_canvas().origin.y > 0)


func test_once_limited_shells_are_spent_the_fallback_is_offered():
	var game = await open(GAME, {computer = ""})
	var duel = game.get_node("ArtilleryMatch")
	duel.shells = [null, make("ArtilleryShell", {ammo = 1, damage = 0})]
	duel.start()
	var shots = listen(duel, ["fired"])
	for turn in 3:
		await until(game.is_players_turn, 30.0)
		await frames(2)
		Hands.type(KEY_SPACE)
		await frames(3)
	same(shots, [["fired", 0, 0], ["fired", 1, 0], ["fired", 0, 1]])
	same(game.get_node("%ArtilleryHud/%Shell").text, "Red: Plain shell")
