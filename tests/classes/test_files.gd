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
		write(path, '{"version": 2}')
		check(not keeper.load_from(path) and "newer" in keeper.last_error, keeper.last_error)
		check(not keeper.save_to(path) and keeper.restore_backup(path) and keeper.load_from(path))
		same(FileAccess.get_file_as_string(path + ".kept-1"), '{"version": 2}')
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
