extends TestCase

const FIXTURE := "res://tests/fixtures/%s.json"


func test_a_new_career():
	var career = make("BoxingCareer")
	var names = [
		"player_name",
		"location",
		"age",
		"weight",
		"wins",
		"losses",
		"knockouts",
		"rank",
		"hearts",
		"stars",
		"stamina",
		"opponent"
	]
	same(names.map(career.get), ["Lil Mac", "Bronx, NY", 13, 107, 0, 0, 0, 13, 0, 0, 100, 0])


func test_any_name_stays_text():
	for typed in ['"}\\', "[b]Zoë[/b] 🥊", "../../x", "%s %d"]:
		check(make("BoxingCareer", {player_name = typed}).save_to("user://c.json"))
		var loaded = make("BoxingCareer")
		check(loaded.load_from("user://c.json"))
		same(loaded.player_name, typed)


func test_a_damaged_file_is_kept_and_the_last_good_copy_restored():
	for type in ["BoxingCareer", "HighScores", "SettingsFile"]:
		var keeper = make(type)
		var path = "user://%s.json" % type
		check(not keeper.has_backup(path) and keeper.save_to(path))
		write(path, '{"version": 99}')
		check(not keeper.load_from(path) and "newer" in keeper.last_error, keeper.last_error)
		check(not keeper.save_to(path) and keeper.restore_backup(path) and keeper.load_from(path))
		same(FileAccess.get_file_as_string(path + ".kept-1"), '{"version": 99}')
		check(not keeper.save_to("") and not keeper.save_to(path + "/under_a_file.json"))


func test_version_1_of_each_format_opens_whole():
	var career = make("BoxingCareer")
	var scores = make("HighScores")
	var settings = make("SettingsFile")
	var stats = make("CombatStats")
	var boxing = make("BoxingMatch", {opponent = load("res://tests/fixtures/boxer_v1.tres")})
	check(career.load_from(FIXTURE % "career_v1") and scores.load_from(FIXTURE % "scores_v1"))
	check(settings.load_from(FIXTURE % "settings_v1") and stats.load_config(FIXTURE % "player_v1"))
	check(boxing.play_replay(FIXTURE % "replay_v1"), boxing.last_error)
	var ending = listen(boxing, ["match_ended"])
	boxing.advance(INF)
	same([career.player_name, career.wins, career.rank, career.points], ["Zoë", 2, 7, 9150])
	same(
		scores.get_table("garden").map(func(row): return row.values()), [[7400, ""], [1200, "Easy"]]
	)
	same(
		[settings.get_value("music_volume", 1.0), settings.get_value("left_handed", false)],
		[0.35, true]
	)
	same([stats.max_health, stats.max_stamina], [120, 600])
	same(ending, [["match_ended", "player", "tko"]])


func test_version_1_resources_keep_their_values():
	var resources = load("res://tests/fixtures/resources_v1.tres")
	var expected = {
		weapon = ["max_damage", 1150],
		shell = ["fragments", 3],
		species = ["adult_minutes", 220],
		event = ["modifier", -1],
		effect = ["animal_amount", -8],
		rules = ["rounds", 5]
	}
	for key in expected:
		same(resources.get_meta(key).get(expected[key][0]), expected[key][1], key)


func test_a_setting_is_exact_and_read_as_meant_or_named():
	var settings = make("SettingsFile")
	settings.set_value("id", 76561198012345677)
	check(settings.save_to("user://s.json") and settings.load_from("user://s.json"))
	same(settings.get_value("id", 0), 76561198012345677)
	var typed = '{"version": 1, "values": {"music": "0.35", "size": "big", "Shake": false}}'
	check(settings.load_from(write("user://s.json", typed)))
	same(settings.get_value("music", 1.0), 0.35)
	await refused(settings.get_value.bind("size", 1.0), ['"size"', "not a number"])
	await refused(settings.get_value.bind("shake", true), ['"shake"', '"Shake"'])
	same([settings.get_value("size", 1.0), settings.get_value("size", "")], [1.0, "big"])


func test_a_key_in_capitals_is_read_and_saved_again():
	var typed = FileAccess.get_file_as_string(FIXTURE % "career_v1").replace("points", "Points")
	var career = make("BoxingCareer")
	check(career.load_from(write("user://c.json", typed)) and career.save_to("user://c.json"))
	check('"points": 9150' in FileAccess.get_file_as_string("user://c.json"))


func test_a_save_takes_in_what_another_window_saved():
	var windows = [make("HighScores", {table_size = 2}), make("HighScores", {table_size = 2})]
	for turn in [[0, 300], [1, 100], [0, 200]]:
		windows[turn[0]].submit("game", turn[1])
		check(windows[turn[0]].save_to("user://s.json"))
	check(windows[1].save_to("user://s.json"))
	same(windows[1].get_table("game").map(func(row): return row.score), [300, 200])


func test_a_missing_file_names_its_last_good_copy():
	var career = make("BoxingCareer", {wins = 4})
	career.save_to("user://c.json")
	DirAccess.remove_absolute("user://c.json")
	var later = make("BoxingCareer")
	check(not later.load_from("user://c.json") and "last good copy" in later.last_error)
	check(later.restore_backup("user://c.json") and later.wins == 4)


func test_a_replay_of_version_2_opens_and_one_of_version_1_survives_saving_again():
	var boxing = make("BoxingMatch")
	for fixture in [["replay_v2", 0], ["replay_v3", 0], ["0.1.0/replay_late_punch", 10]]:
		check(boxing.play_replay(FIXTURE % fixture[0]), boxing.last_error)
		boxing.advance(INF)
		check(boxing.save_replay("user://again.json") and boxing.play_replay("user://again.json"))
		boxing.advance(INF)
		same([boxing.phase, boxing.points], ["ended", fixture[1]])
