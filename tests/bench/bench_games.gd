extends "measure.gd"

const Learner := preload("../playtest/games/ring.gd")
const Soak := preload("../robustness/test_soak.gd")
## In frames.
const SPELL := 600
const MOST_SPELLS := 120

## The most so far, in megabytes: all that is resident, and the part that is no mapped file.
var memory = 0.0
var data = 0.0


## Hard has the busiest nights.
func test_garden():
	await under_a_bot(Soak.GAMES.keys()[0], "hard")


func test_ring():
	await under_a_bot(Soak.GAMES.keys()[1])


## The Ring from its menu, which holds every boxer.
func test_career():
	var ring = await open(Learner.GAME)
	ring.get_node("%Start").pressed.emit()
	for wins in ring.opponents.size():
		await Learner.play_career(self, ring, wins + 1)
		note_memory()
	print_memory("Ring career")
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
	var times = PackedInt32Array()
	while times.size() < MOST_SPELLS * SPELL and not is_over(game):
		times.append_array(await frame_times(SPELL, bot._physics_process.bind(0.0)))
		note_memory()
	check(times.size() > SPELL and is_over(game), "the game did not end in good time")
	var runs = add_to_earlier_runs(game.name, times)
	print(
		(
			"%-14s 99th percentile of its busiest 10 s: %.2f ms, or %.2f ms over %d runs"
			% [game.name, busiest(times), busiest(least_of(runs)), runs.size()]
		)
	)
	print_memory(game.name)


func note_memory():
	memory = maxf(memory, Soak.megabytes())
	data = maxf(data, Soak.megabytes("RssAnon"))


func print_memory(title):
	print("%-14s memory %d MB, of which %d MB is data" % [title, memory, data])


func is_over(game):
	var all_results = game.find_children("*", "Results", false)
	var has_results = all_results.any(func(results): return results.visible)
	return has_results or (game is Fight and game.boxing.phase == "ended")


## In milliseconds.
func busiest(times):
	var in_spell = func(start): return percentile(times.slice(start, start + SPELL), 0.99)
	return range(0, times.size(), SPELL).map(in_spell).max() / 1000.0


## Returns the frame times of every run of this export. Each had a process of its own, so that
## what a game does only once is in all of them.
func add_to_earlier_runs(title, times):
	var export = OS.get_executable_path().get_basename()
	var made = FileAccess.get_modified_time(export + ".pck")
	var path = "%s.%s.%d.times" % [export, title, made]
	var runs = (
		bytes_to_var(FileAccess.get_file_as_bytes(path)) if FileAccess.file_exists(path) else []
	)
	runs.append(times)
	same(times.size(), runs[0].size(), "one seed must give one run:")
	FileAccess.open(path, FileAccess.WRITE).store_buffer(var_to_bytes(runs))
	return runs


## A frame does the same work in every run, so its least time leaves out the computer's other work.
func least_of(runs):
	var least = runs[0].duplicate()
	for times in runs:
		for frame in least.size():
			least[frame] = mini(least[frame], times[frame])
	return least
