extends "measure.gd"
## A saved scene against `capture` and `save_to`, and at ten times the size.

const Draft := preload("../saves/draft.gd")
const Soak := preload("../robustness/test_soak.gd")
const PATH := "user://bench.json"
const GAMES := ["garden", "weapon_master", "artillery"]

var _fighter


func new_level(count):
	if _fighter == null:
		var draft = Draft.new("fighter", "Node2D")
		draft.add(draft.nodes[0], "Stats", "CombatStats")
		_fighter = draft.save()
	var level = make("Node2D")
	make("ArcadeSave", {name = "Save", spawnable = [_fighter]}, level)
	var burn = make("CombatStatus", {id = &"burn", seconds = 0.0, tick_hit = CombatHit.new()})
	for index in count:
		var fighter = _fighter.instantiate()
		fighter.position = Vector2(randf(), randf()) * 2000.0
		level.add_child(fighter)
		fighter.get_node("Stats").take_damage(randi() % 50)
		fighter.get_node("Stats").apply_status(burn, level.get_child(-1 if index == 0 else -2))
	return level


func milliseconds(action):
	var times = []
	for attempt in 7:
		wait_for_saves()
		await frames(2)
		var began = Time.get_ticks_usec()
		action.call()
		times.append((Time.get_ticks_usec() - began) / 1000.0)
	return percentile(times, 0.5)


## The times to save on a thread, to save and to load, and the size in kB.
func measure_scene(count):
	var level = new_level(count)
	var save = level.get_node("Save")
	var figures = [
		await milliseconds(save.save_scene_async.bind(level, PATH)),
		await milliseconds(func(): check(save.save_scene(level, PATH))),
		await milliseconds(func(): check(save.load_scene(level, PATH) and save.skipped.is_empty())),
		FileAccess.get_size(PATH) / 1000.0,
	]
	save.delete_save(PATH)
	clear()
	return figures


func measure_dictionary(count):
	var level = new_level(count)
	var save = level.get_node("Save")
	var store = func():
		save.data = save.capture(level)
		check(save.save_to(PATH))
	var saving = await milliseconds(store)
	var loading = await milliseconds(
		func(): check(save.load_from(PATH) and save.restore(level, save.data))
	)
	var figures = [saving, saving, loading, FileAccess.get_size(PATH) / 1000.0]
	save.delete_save(PATH)
	clear()
	return figures


func test_fighters():
	var titles = ["saving on a thread", "saving", "loading", "the file"]
	var small = await measure_scene(500)
	var by_dictionary = await measure_dictionary(500)
	var large = await measure_scene(5000)
	for index in titles.size():
		var unit = "kB" if index == 3 else "ms"
		row(
			"500 fighters, against capture: " + titles[index],
			small[index],
			by_dictionary[index],
			unit
		)
		row("500 and 5,000 fighters: " + titles[index], small[index], large[index], unit)


## Each needs a process of its own.
func print_memory(count):
	var level = new_level(count)
	await frames(2)
	var peaks = [Soak.megabytes("VmHWM")]
	check(level.get_node("Save").save_scene(level, PATH))
	peaks.append(Soak.megabytes("VmHWM"))
	check(level.get_node("Save").load_scene(level, PATH))
	peaks.append(Soak.megabytes("VmHWM"))
	var figures = [count, peaks[1] - peaks[0], peaks[2] - peaks[0]]
	print("%d fighters: the peak of memory rises by %.1f MB to save, and %.1f MB to load" % figures)


func test_memory_of_few():
	await print_memory(500)


func test_memory_of_many():
	await print_memory(5000)


func test_autosaves():
	for id in GAMES:
		write(
			"user://%s.json" % id,
			FileAccess.get_file_as_string("res://tests/fixtures/%s_v1.json" % id)
		)
		var game = await open(load("res://games/%s/game.tres" % id).game_scene, {resume = true})
		check(game.get_node("ArcadeRun").is_resumed)
		var time = await milliseconds(game.get_node("ArcadeRun").save)
		row("an autosave against a frame: " + id, time, 1000.0 / 60.0, "ms")
