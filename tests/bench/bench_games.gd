extends "measure.gd"

const Learner := preload("../playtest/games/ring.gd")
const Soak := preload("../robustness/test_soak.gd")


## Hard has the busiest nights.
func test_garden():
	await under_a_bot(Soak.GAMES.keys()[0], "hard")


func test_ring():
	await under_a_bot(Soak.GAMES.keys()[1])


## The Ring from its menu, which holds every boxer.
func test_career():
	var ring = await open(Learner.GAME)
	ring.get_node("%Start").pressed.emit()
	var memory = 0.0
	for wins in ring.opponents.size():
		await Learner.play_career(self, ring, wins + 1)
		memory = maxf(memory, Soak.megabytes())
	print("%-14s memory %d MB" % ["Ring career", memory])
	same(ring.get_node("BoxingCareer").opponent, ring.opponents.size())


func test_weapon_master():
	await under_a_bot(Soak.GAMES.keys()[2])


func test_artillery():
	await under_a_bot(Soak.GAMES.keys()[3])


func under_a_bot(path, difficulty = "easy"):
	var game = await open(path, {difficulty = difficulty})
	var bot = load("res://tests/bots/%s_bot.gd" % Soak.GAMES[path]).new()
	game.add_child(bot)
	bot.set_physics_process(false)
	var spells = 0
	var busiest = 0
	var memory = 0.0
	while (
		spells < 120
		and not game.find_children("*", "Results", false).any(func(results): return results.visible)
		and not (game is Fight and game.boxing.phase == "ended")
	):
		# Keeping every frame's time would add megabytes to the game's memory.
		var times = await frame_times(600, bot._physics_process.bind(0.0))
		busiest = maxi(busiest, percentile(times, 0.99))
		spells += 1
		memory = maxf(memory, Soak.megabytes())
	print(
		(
			"%-14s 99th percentile of its busiest 10 s: %.2f ms; memory %d MB"
			% [game.name, busiest / 1000.0, memory]
		)
	)
	check(spells >= 2 and spells < 120, "the game did not end in good time")
