extends "../arcade/progress_case.gd"
## The files that a player of 0.3.0 has open whole.

const PLAYER := "res://tests/fixtures/0.3.0/player/"
const CLASSES := {
	career = "BoxingCareer",
	medals = "SettingsFile",
	scores = "HighScores",
	settings = "SettingsFile",
	weapon_master_purse = "SettingsFile",
}


func read_json(path):
	return JSON.parse_string(FileAccess.get_file_as_string(path))


func continued(scene):
	for file in DirAccess.get_files_at(PLAYER):
		write("user://" + file, FileAccess.get_file_as_string(PLAYER + file))
	return await resume_whole(scene)


func test_each_file_is_saved_again_with_all_that_it_held():
	for title in CLASSES:
		var node = make(CLASSES[title])
		var copy = "user://copy_of_%s.json" % title
		check(node.load_from(PLAYER + title + ".json") and node.save_to(copy), node.last_error)
		check(holds_all(read_json(copy), read_json(PLAYER + title + ".json")), title)


func test_the_season():
	var game = await continued(GARDEN)
	var season = game.get_node("Season")
	var plants = game.find_children("*", "PlantGrowth", true, false)
	same([season.day, plants.size(), season.coins], [6, 35, 438])


func test_the_run():
	var game = await continued(WEAPON_MASTER)
	var facts = [game.get_node("Run").room.get_file(), game.get_node("Scoreboard").score]
	same(facts, ["heartwood.tscn", 61926])


func test_the_ladder():
	var ladder = (await continued(ARTILLERY)).get_node("ArtilleryLadder")
	same([ladder.get_rival().id, ladder.rivals_beaten, ladder.score], [&"cinder_sal", 4, 9413])


func test_the_match_of_the_career():
	var fight = (await continued(RING)).get_node("Fight")
	var facts = [fight.opponent.id, fight.boxing.phase, fight.boxing.points]
	same(facts, [&"tempo_tavares", "fighting", 30])


func test_the_mode_of_the_ring():
	var fight = (await continued(CHALLENGE)).get_node("Fight")
	same([fight.opponent.id, fight.boxing.phase], [&"biscuit_bramwell", "fighting"])


func test_the_replay():
	var boxing = make("BoxingMatch", {opponent = load("res://games/ring/opponents/comet.tres")})
	var ending = listen(boxing, ["match_ended"])
	check(boxing.play_replay(PLAYER + "last_match.json"), boxing.last_error)
	boxing.advance(INF)
	same(ending[0].slice(1), ["player", "tko"])
