extends "progress_case.gd"

const GardenBots := preload("../playtest/games/garden.gd")
const HeroBots := preload("../playtest/games/weapon_master.gd")
const Learner := preload("../playtest/games/ring.gd")


func test_every_game_has_five_medals_and_two_modes():
	for id in IDS:
		var game = game_of(id)
		var regions = game.medals.map(func(medal): return medal.picture.region.position.x)
		same(regions, [0.0, 32.0, 64.0, 96.0, 128.0], id)
		same([game.id] + game.modes.map(func(mode): return mode.medals_needed), [id, 1, 3])
		same(held(id), [])


func test_medals_are_announced_once_in_turn_with_the_modes_that_they_unlock():
	await open(GARDEN)
	var garden = game_of("garden")
	Arcade.medals.report(garden, "score", 19_999)
	same(toast(), [])
	for score in [20_000, 50_000, 60_000]:
		Arcade.medals.report(garden, "score", score)
	var expected = [
		["Medal earned: Bronze", "New mode: Wild weather"],
		["Medal earned: Gold", "New mode: Stampede"],
		[],
	]
	await frames(60)
	shot("medal_toast")
	for words in expected:
		same(toast(), words)
		await frames(246)


func test_only_the_best_is_kept_and_it_is_saved_at_once():
	for value in [150, 40]:
		Arcade.medals.report(game_of("garden"), "coins_sold", value)
	var stored = make("SettingsFile")
	check(stored.load_from(Arcade.medals.PATH))
	same(stored.get_value("garden.coins_sold", 0), 150)


func test_the_fixture_of_medals_opens():
	install("medals_v1", Arcade.medals.PATH)
	await Arcade.load_scores()
	Arcade.daily.fixed_date = "2026-01-31"
	same([held("garden"), held("ring")], [["Market day", "Bronze", "Harvest home"], ["Sweet spot"]])
	same(Arcade.daily.best_today(game_of("garden")), 18250)


func test_scores_and_settings_of_the_first_release_open_whole_and_survive_a_save():
	install("scores_v1", Arcade.SCORES_PATH)
	install("settings_v1", Settings.PATH)
	await Arcade.load_scores()
	await Storage.open(Settings.file, Settings.PATH)
	await open(TITLE)
	same(card_of("garden").get_node("%Best").text, "Best 7400")
	same([Settings.value("left_handed"), Settings.value("music_volume")], [true, 0.35])
	same(Bindings.describe(&"garden_use", Bindings.Device.KEYBOARD), "F")
	Arcade.submit_score("garden_stampede", 5, "")
	Settings.change("vibration", false)
	Settings.save()
	for part in [["scores", "tables", "garden_stampede"], ["settings", "values", "vibration"]]:
		var saved = read("user://%s.json" % part[0])
		check(saved[part[1]].erase(part[2]), "nothing was saved")
		check(saved == read("res://tests/fixtures/%s_v1.json" % part[0]), str(saved))


func read(path):
	return JSON.parse_string(FileAccess.get_file_as_string(path))


func test_a_damaged_file_of_medals_is_kept_and_complained_of_once():
	write(Arcade.medals.PATH, "{")
	Arcade.load_scores()
	await answer("Leave it for now")
	Arcade.medals.report(game_of("garden"), "coins_sold", 100)
	await answer("OK")
	Arcade.medals.report(game_of("garden"), "seasons_won", 1)
	await frames(3)
	same([held("garden").size(), FileAccess.get_file_as_string(Arcade.medals.PATH)], [2, "{"])


func test_a_score_already_in_the_table_has_its_medal_without_a_toast():
	Arcade.scores.submit("weapon_master", 300_000, "Hard")
	Arcade.medals.report(game_of("weapon_master"), "score", 100_000)
	same([held("weapon_master"), toast()], [["Bronze", "Silver"], []])


func slow_test_a_novice_gardener_earns_a_medal_in_five_minutes():
	var game = await open(GARDEN, {difficulty = "easy"})
	game.add_child(GardenBots.new_bot("novice"))
	await until(func(): return held("garden") == ["Market day"], 300.0)


func slow_test_a_novice_hero_earns_a_medal_in_five_minutes():
	var game = await open(WEAPON_MASTER, {difficulty = "easy"})
	game.add_child(HeroBots.new_bot("novice"))
	await until(func(): return held("weapon_master") == ["Giant slayer"], 300.0)


func test_practice_earns_no_medal():
	var room = "res://games/weapon_master/levels/keep/kitchen.tscn"
	var game = await open(WEAPON_MASTER, {level = room})
	game.get_node("Run").award("monsters", 500_000)
	game.level.cleared.emit()
	await until(game.get_node("Results").is_visible)
	same(held("weapon_master"), [])


func test_a_first_win_and_a_secret_punch_earn_medals_in_the_ring():
	var ring = await open(RING)
	ring.get_node("%Start").pressed.emit()
	await Learner.play_career(self, ring, 1)
	same(held("ring")[0], "First win")
	check("Sweet spot" not in held("ring"))
	var boxing = (await open_match()).get_node("Fight").boxing
	var is_secret = func(attack): return attack.secret_punch != "none"
	boxing.secret_found.emit(boxing.opponent.attacks.filter(is_secret)[0])
	check("Sweet spot" in held("ring"))


func test_an_older_career_gets_the_medals_that_it_shows():
	var career = read("res://tests/fixtures/career_v2.json")
	career.merge({opponent = 5, rank = 0}, true)
	career.fights[0].best_seconds = 20
	write(CAREER, JSON.stringify(career))
	await open(TITLE)
	same([held("ring"), toast()], [["First win", "Champion"], []])
	await open(RING)
	same(held("ring"), ["First win", "Champion", "Against the clock"])


func test_the_rings_medals_fit_its_list_of_boxers():
	var opponents = (await open(RING)).opponents
	var goals = game_of("ring").medals.map(func(medal): return medal.goal)
	var title_fight = opponents.find_custom(func(boxer): return boxer.rank == 0) + 1
	same([goals[2], goals[4]], [title_fight, opponents.size()])


func medal_words(id, index):
	return (await open_modes(id)).get_node("%Medals").get_child(index).get_node("%Description").text


func test_a_seventh_rival_raises_the_goal_of_his_medal():
	var scene = load(ARTILLERY)
	var original = scene.instantiate()
	var edited = scene.instantiate()
	var ladder = edited.get_node("%ArtilleryLadder")
	ladder.rivals = ladder.rivals + [ladder.rivals[0]]
	scene.pack(edited)
	Arcade.medals.note(game_of("artillery"), "rivals_beaten", 6)
	Hands.poke((await open(game_of("artillery").menu_scene)).find_child("Modes"))
	await arrive(MODES)
	same(await medal_words("artillery", 2), "Beat all 7 rivals.")
	same(held("artillery"), ["Finding the range"])
	scene.pack(original)
	original.free()
	edited.free()
	await open(ARTILLERY)
	same(await medal_words("artillery", 2), "Beat all 6 rivals.")


func test_another_boxer_raises_the_goals_of_the_rings_medals():
	var ring = load(RING).instantiate()
	var boxer = ring.opponents[0].duplicate()
	boxer.id = "newcomer"
	ring.opponents = ring.opponents.duplicate()
	ring.opponents.push_front(boxer)
	add_child(ring)
	await frames(3)
	ring.free()
	await Arcade.load_scores()
	same(await medal_words("ring", 2), "Win 6 fights, and the title.")
	same(await medal_words("ring", 4), "Win all 15 fights.")
