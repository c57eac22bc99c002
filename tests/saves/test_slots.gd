extends "scene_case.gd"
## The files of saved scenes.


## The file with another scene in it.
func with_scene(text, edit):
	var file = JSON.parse_string(text)
	var packed = Marshalls.base64_to_raw(file.scene)
	var json = packed.decompress_dynamic(-1, FileAccess.COMPRESSION_DEFLATE).get_string_from_utf8()
	var edited = edit.call(json)
	check(edited != json, "the edit changed nothing")
	file.scene = Marshalls.raw_to_base64(
		edited.to_utf8_buffer().compress(FileAccess.COMPRESSION_DEFLATE)
	)
	return JSON.stringify(file)


func test_a_bad_file_changes_nothing_and_says_why():
	start()
	spawn()
	save.data = {day = 1}
	keep()
	var good = FileAccess.get_file_as_string(PATH)
	var scene = JSON.parse_string(good).scene
	var swap = func(old, new): return with_scene(good, func(json): return json.replace(old, new))
	var files = {
		"cut off": good.left(-40),
		"damaged":
		good.replace(scene, scene.left(60) + scene.substr(60, 8).reverse() + scene.substr(68)),
		"newer release; this one reads up to 3": good.replace('"version": 3', '"version": 4'),
		"is from a newer release; this": swap.call('"version":5', '"version":6'),
		"the class Script": swap.call('"CombatStats"', '"Script"'),
		"is not from 0 to 100": swap.call('"value":100', '"value":101'),
		"not there": swap.call('"parent":[0,1]', '"parent":[0,99]'),
		"cannot hold the type":
		swap.call('"green"', '{"$type":"Resource","values":["res://a.gd"]}'),
		"64 MiB": with_scene(good, func(json): return json + " ".repeat(64 << 20)),
		"holds no scene": '{"version": 1, "data": {}}',
	}
	level.get_node("Camp/Goblin").name = "Other"
	stats_of("Camp/Grik").take_damage(5)
	save.data = {day = 2}
	for cause in files:
		check(not save.load_scene(level, write(PATH, files[cause])), cause)
		check(cause in save.last_error and PATH in save.last_error, save.last_error)
		same(
			[names_in("Camp"), stats_of("Camp/Grik").health, save.data],
			[["Grik", "Snag", "Other"], 95, {day = 2}]
		)


func test_a_file_cannot_name_a_scene_to_load():
	var trap = Draft.new("trap", "Node")
	trap.save()
	start()
	spawn()
	keep()
	var text = FileAccess.get_file_as_string(PATH)
	write(PATH, with_scene(text, func(json): return json.replace("goblin.tscn", "trap.tscn")))
	same(restart_and_load(), ["Camp/Goblin", "Camp/Goblin/Stats"])
	check(names_in("Camp").size() == 2 and not ResourceLoader.has_cached(trap.path))


func test_a_file_that_another_tool_wrote_again_is_the_same():
	start()
	level.gold = 3
	save.summary = {place = "Camp"}
	keep()
	var rewritten = JSON.stringify(JSON.parse_string(FileAccess.get_file_as_string(PATH)), "\t")
	write(PATH, "\ufeff" + rewritten.replace("\n", "\r\n"))
	same([restart_and_load(), level.gold], [[], 3])
	same(save.list_saves("user://").map(func(slot): return slot.summary), [{"place": "Camp"}])


func test_changing_only_the_data_keeps_the_scene():
	start()
	level.gold = 3
	keep()
	var other = make("ArcadeSave")
	check(other.load_from(PATH))
	other.data.cheated = true
	check(other.save_to(PATH))
	restart_and_load()
	same([level.gold, save.data], [3, {"cheated": true}])


func test_slots_are_listed_newest_first_and_deleted_with_their_copies():
	start()
	var began = Time.get_unix_time_from_system()
	for slot in ["a", "b", "a"]:
		save.summary = {slot = slot, at = Vector2.ONE}
		check(save.save_scene(level, "user://%s.json" % slot))
		OS.delay_msec(3)
	make("HighScores").save_to("user://scores.json")
	var slots = save.list_saves("user://")
	same(slots.map(func(slot): return slot.path), ["user://a.json", "user://b.json"])
	same(slots[0].summary, {"slot": "a", "at": Vector2.ONE})
	check(slots[0].time > slots[1].time and slots[1].time >= began - 1.0)
	var text = FileAccess.get_file_as_string("user://b.json")
	write("user://b.json", text.left(text.find('"data"') + 9) + "all the rest is not read")
	same(save.list_saves("user://")[1].summary.slot, "b")
	check(save.delete_save("user://a.json") and save.delete_save("user://b.json"))
	same([save.list_saves("user://").size(), save.has_backup("user://a.json")], [0, false])
	check(FileAccess.file_exists("user://b.json.kept-1"), "a damaged file is only set aside")
	same(save.list_saves("user://no_such_folder").size(), 0)


func test_an_older_save_and_one_with_only_its_copy_left_whole_are_listed():
	save = make("ArcadeSave", {summary = {day = 4}})
	check(save.save_to(PATH))
	write(PATH, "")
	write("user://old.json", FileAccess.get_file_as_string("res://tests/fixtures/save_v1.json"))
	var summaries = save.list_saves("user://").map(func(slot): return slot.summary)
	check(summaries.size() == 2 and {} in summaries and {"day": 4} in summaries, str(summaries))


func test_a_save_on_a_thread_has_the_moment_of_its_call_and_the_last_one_wins():
	start()
	for gold in range(1, 9):
		level.gold = gold
		save.save_scene_async(level, PATH)
	level.gold = 0
	same([restart_and_load(), level.gold], [[], 8])
	check(not FileAccess.file_exists(PATH + ".conflict"))


func test_each_save_on_a_thread_tells_its_own_result():
	start()
	write("user://damaged.json", "{")
	var results = []
	for path in [PATH, "user://damaged.json", "no path"]:
		save.save_scene_async(level, path).connect(func(ok): results.append([path, ok]))
	wait_for_saves()
	await frames(2)
	same(results, [[PATH, true], ["user://damaged.json", false], ["no path", false]])
	var waiting = save.save_scene_async(level, PATH)
	wait_for_saves()
	check(await waiting and save.last_error == "")


func test_a_scene_of_format_3_opens_whole():
	var fixture = "res://tests/fixtures/save_v3.json"
	for node in plan.nodes + goblin.nodes:
		node.id = 0
	start()
	check(save.load_scene(level, fixture) and save.skipped.is_empty(), save.last_error)
	same(
		[names_in("Camp"), level.gold, save.data, save.summary],
		[["Grik", "Rider"], 12, {"day": 3}, {"place": "Camp"}]
	)
	same([stats_of("Camp/Rider").health, stats_of("Camp/Rider").get_stacks(&"burn")], [60, 1])
	check(
		(
			level.party == [level.get_node("Camp/Rider")]
			and level.get_node("Camp/Grik").position == Vector2(4, 5)
		)
	)
