extends "progress_case.gd"
## The runs that were stored as scenes, in files of format 3, open whole.


func continued(id, scene):
	install(id + "_scene", "user://%s.json" % id)
	return await resume_whole(scene)


func test_a_season():
	var game = await continued("garden", GARDEN)
	var plants = game.find_children("*", "PlantGrowth", true, false)
	same([game.get_node("GameClock").day, plants.size()], [2, 36])


func test_a_run():
	var game = await continued("weapon_master", WEAPON_MASTER)
	var monsters = get_tree().get_nodes_in_group("monsters")
	same([game.get_node("Run").room.get_file(), monsters.size()], ["tall_oak.tscn", 7])


func test_a_ladder():
	var game = await continued("artillery", ARTILLERY)
	var ladder = game.get_node("ArtilleryLadder")
	same([ladder.get_rival().id, ladder.rivals_beaten, ladder.score], [&"cinder_sal", 4, 7895])


func check_match(fight):
	var facts = [fight.boxing.phase, fight.opponent.id, fight.boxing.hearts]
	same(facts, ["fighting", &"biscuit_bramwell", 17])


func test_a_mode_of_the_ring():
	check_match((await continued("ring_challenge", CHALLENGE)).get_node("Fight"))


func test_the_match_of_a_career():
	make("BoxingCareer").save_to(CAREER)
	check_match((await continued("ring_match", RING)).get_node("Fight"))


func test_what_was_skipped_is_told_in_a_players_words():
	var skipped = [
		"Match: shell heavy_shell",
		"Ladder: shell heavy_shell",
		"Run: room res://levels/tall_oak.tscn",
		"Wave1/Beetle2",
		"Plants/@Node2D@24",
	]
	var names = load("res://arcade/skipped_note.gd")
	same(names.list(skipped), "Heavy Shell, Tall Oak, Beetle")
	same(names.list("abcdefghi".split()), "A, B, C, D, E, F, G, H, ...")
