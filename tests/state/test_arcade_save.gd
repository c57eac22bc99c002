extends TestCase

const PATH := "user://game.json"


## What `tests/fixtures/save_v1.json` and `save_v2.json` hold.
static func every_type():
	var names: Array[String] = ["Ada", "[b]"]
	var prices: Dictionary[Vector2i, float] = {Vector2i(1, -2): 3.0}
	return {
		"Zebra first": null,
		"plain":
		[true, 3, 3.0, 0.1 + 0.2, (1 << 62) + 1, "ü🥊\n", {"Version": 1.0, "b": [], "a": {}}],
		"odd": [INF, -INF, Vector2.INF, &"name", ^"Some/Node:x"],
		"flat":
		[Vector2(0.1, 2), Vector2i(1, 2), Rect2(1, 2, 3, 4), Rect2i(), Transform2D(1, Vector2.ONE)],
		"deep":
		[Vector3.ONE, Vector3i.ONE, Vector4.ONE, Vector4i.ONE, Plane(), Quaternion(), AABB()],
		"large": [Basis(), Transform3D(), Projection(), Color(0.1, 0.2, 0.3, 0.4)],
		"packed":
		[
			PackedByteArray([0, 255]),
			PackedInt32Array([-1]),
			PackedInt64Array([(1 << 62) + 1]),
			PackedFloat32Array([0.1]),
			PackedFloat64Array([0.1, INF]),
			PackedStringArray(["a"]),
			PackedVector2Array([Vector2.ONE]),
			PackedVector3Array([Vector3.ONE]),
			PackedVector4Array([Vector4.ONE]),
			PackedColorArray([Color.RED]),
		],
		"typed": [names, prices],
		"keys": [{1: "one", Vector2i.ONE: {}}, {"$type": "Object", "values": []}],
	}


func loaded(path = PATH):
	var save = make("ArcadeSave")
	check(save.load_from(path), save.last_error)
	return save.data


func test_every_value_keeps_its_type_and_its_place():
	var data = every_type()
	var save = make("ArcadeSave", {data = data})
	check(save.save_to(PATH), save.last_error)
	check(is_same(save.data, data), "saving keeps the Dictionary")
	for path in [PATH, "res://tests/fixtures/save_v1.json", "res://tests/fixtures/save_v2.json"]:
		check(var_to_bytes(loaded(path)) == var_to_bytes(data), var_to_str(loaded(path)))


func test_what_cannot_be_saved_is_named_and_the_file_stays():
	var save = make("ArcadeSave", {data = {gold = 1}})
	check(save.save_to(PATH))
	var nodes: Array[Node] = []
	var endless = []
	endless.append(endless)
	for value in [self, Weapon.new(), loaded, ready, RID(), nodes, {self: 1}, endless]:
		save.data = {bag = {sword = value}}
		check(not save.save_to(PATH) and '"sword"' in save.last_error, save.last_error)
	endless.clear()
	same(loaded(), {"gold": 1})


func test_a_file_never_makes_an_object():
	var save = make("ArcadeSave", {data = {gold = 1}})
	for value in [
		'{"$type": "Resource", "values": []}',
		'{"$type": "Object", "values": ["res://tests/runner.gd"]}',
		'{"$type": "Array", "of": ["res://tests/runner.gd"], "values": []}',
		'{"$type": "Array", "of": ["int"], "values": ["a"]}',
		'{"$type": "Vector2", "values": [1]}',
		'{"$type": "Dictionary", "values": [1]}',
		'{"$type": "NodePath"}',
		'{"$type": "Array", "of": ["int"], "values": [0.5]}',
		'{"$type": "PackedByteArray", "values": ["not Base64"]}',
		'{"$type": "PackedInt32Array", "values": ["AAAA"]}',
		'{"$type": 5}',
	]:
		write(PATH, '{"version": 1, "data": {\n"sword": %s}}' % value)
		check(not save.load_from(PATH) and 'line 2: "sword"' in save.last_error, save.last_error)
		check(not save.save_to(PATH), "a damaged file was overwritten")
	same(save.data, {gold = 1})
	var harmless = {"a": 'Resource("res://icon.svg")', "b": {"type": "Node", "props": []}}
	same(loaded(write(PATH, JSON.stringify({version = 1, data = harmless}))), harmless)


func test_a_file_as_a_person_saves_it_reads_like_a_clean_one():
	var text = '\ufeff{\r\n"Version": 1.0,\r\n"Data": {"Gold": 5, "at": %s}\r\n}\r\n'
	write(PATH, text % '{"$type": "Vector2i", "values": [1.0, 2]}')
	same(loaded(), {"Gold": 5, "at": Vector2i(1, 2)})


func test_typed_values_survive_a_tool_that_writes_numbers_its_own_way():
	var counts: Array[int] = [0, 3]
	var shares: Array[float] = [0.0, 3.0]
	var prices: Dictionary[int, float] = {2: 5.0}
	var large = PackedInt64Array([(1 << 62) + 1])
	var data = {"all": [counts, shares, prices, large, Vector2i(1, 2), Vector2(3, 4)]}
	check(make("ArcadeSave", {data = data}).save_to(PATH))
	var text = FileAccess.get_file_as_string(PATH)
	for rewritten in [text.replace(".0", ""), JSON.stringify(JSON.parse_string(text))]:
		check(rewritten != text)
		same(loaded(write(PATH, rewritten)), data)


func test_a_packed_array_takes_a_third_more_than_its_bytes():
	for packed in every_type().packed:
		if packed is PackedStringArray:
			continue
		var empty = packed.slice(0, 0)
		packed.resize(5_000_000 if packed is PackedByteArray else 10_000)
		var save = make("ArcadeSave", {data = {"all": [packed, empty]}})
		check(save.save_to(PATH), save.last_error)
		check(var_to_bytes(loaded()) == var_to_bytes(save.data))
		check(FileAccess.get_size(PATH) < var_to_bytes(packed).size() * 1.34 + 300)
		DirAccess.remove_absolute(PATH)


func test_an_array_that_is_too_long_is_refused_before_it_is_copied():
	var save = make("ArcadeSave")
	for sample in [[PackedByteArray(), 51_000_000], [PackedColorArray(), 3_200_000]]:
		sample[0].resize(sample[1])
		save.data = {map = sample[0]}
		check(not save.save_to(PATH) and "64 MiB" in save.last_error, save.last_error)
	# Its first item would be refused for its type.
	var long_array = [self]
	long_array.resize(1_000_000)
	save.data = {map = range(40).reduce(func(inner, _level): return [inner], long_array)}
	check(not save.save_to(PATH) and "64 MiB" in save.last_error, save.last_error)


func test_a_change_is_noticed_in_each_of_several_files():
	var save = make("ArcadeSave")
	for day in 3:
		save.data = {day = day, share = 0.1, at = Vector2.ONE}
		check(save.save_to("user://day_%d.json" % day))
	check(make("ArcadeSave", {data = {day = 9}}).save_to("user://day_1.json"))
	check(
		(
			save.save_to("user://day_0.json")
			and not FileAccess.file_exists("user://day_0.json.conflict")
		)
	)
	await refused(save.save_to.bind("user://day_1.json"), ["conflict"])


func test_a_damaged_save_has_its_last_good_copy():
	var save = make("ArcadeSave")
	for day in [1, 2]:
		save.data.day = day
		check(save.save_to(PATH))
	write(PATH, '{"version": 1, "da')
	check(not save.load_from(PATH) and save.has_backup(PATH) and save.restore_backup(PATH))
	same(save.data, {"day": 1})


func test_another_windows_save_is_kept_beside_ours():
	var ours = make("ArcadeSave", {data = {day = 1}})
	check(ours.save_to(PATH) and make("ArcadeSave", {data = {day = 9}}).save_to(PATH))
	await refused(ours.save_to.bind(PATH), ["conflict"])
	same([loaded(), loaded(PATH + ".conflict")], [{"day": 1}, {"day": 9}])


func test_the_limit_is_64_mib():
	var save = make("ArcadeSave", {data = {map = "x".repeat(3 << 20)}})
	check(save.save_to(PATH) and loaded().map.length() == 3 << 20, save.last_error)
	save.data.map = "x".repeat(64 << 20)
	check(not save.save_to(PATH) and "64 MiB" in save.last_error, save.last_error)
	FileAccess.open(PATH, FileAccess.WRITE).resize((64 << 20) + 1)
	check(not save.load_from(PATH) and "64 MiB" in save.last_error, save.last_error)


func test_capture_goes_by_path_and_leaves_out_what_is_leaving():
	var root = make("Scoreboard")
	make("Lives", {name = "Lives"}, make("Node2D", {name = "Hero"}, root))
	make("CombatStats", {}, make("Node2D", {}, root)).get_parent().queue_free()
	same(make("ArcadeSave", {}, root).capture(root).keys(), [".", "Hero/Lives"])


func test_loading_a_game_leaves_scores_and_settings_alone():
	var root = make("Scoreboard", {score = 5})
	var scores = make("HighScores", {name = "Scores"}, root)
	var settings = make("SettingsFile", {name = "Settings"}, root)
	var save = make("ArcadeSave")
	var states = save.capture(root)
	same(states.keys(), ["."])
	var older = {
		Scores = scores.get_state(), Settings = settings.get_state(), Gone = scores.get_state()
	}
	scores.submit("garden", 9000)
	settings.set_value("volume", 3)
	root.score = 9000
	check(save.restore(root, states.merged(older)), save.last_error)
	same([root.score, scores.get_best("garden"), settings.get_value("volume", 0)], [5, 9000, 3])


func test_restore_skips_what_is_gone_and_stays_under_its_node():
	var root = make("Node")
	var board = make("Scoreboard", {name = "Board", score = 5}, root)
	make("Lives", {name = "Lives"}, root)
	make("Node", {name = "Plain"}, root)
	var outsider = make("Scoreboard", {name = "Outsider"})
	var save = make("ArcadeSave")
	var states = save.capture(root)
	for path in ["Lives", "Gone", "Plain", "../Outsider", str(outsider.get_path()), ""]:
		board.score = 9
		check(save.restore(root, states.merged({path: states.Board}, true)), save.last_error)
		same([Array(save.skipped), board.score, outsider.score], [[path], 5, 0])


func test_a_bad_state_restores_nothing():
	var root = make("Node")
	var board = make("Scoreboard", {name = "Board", score = 5}, root)
	make("Lives", {name = "Lives"}, root)
	var save = make("ArcadeSave")
	var states = save.capture(root)
	board.score = 9
	states.Lives.version = 99
	check(not save.restore(root, states) and save.last_error.begins_with('"Lives"'))
	check(not save.restore(root, null))
	same(board.score, 9)


func test_a_handler_sees_every_node_restored():
	var root = make("Node")
	var boards = [5, 6].map(func(score): return make("Scoreboard", {score = score}, root))
	var save = make("ArcadeSave")
	var states = save.capture(root)
	boards.map(func(board): board.score = 0)
	var seen = []
	boards[0].score_changed.connect(func(_score): seen.append(boards[1].score))
	check(save.restore(root, states))
	same(seen, [6])
