@tool
extends "res://tests/editor/editor_case.gd"
## Check Project on the arcade. A stranger's editor tests the tool itself.

const CHECK := "res://addons/arcade_kit/editor/check/project_check.gd"
const SAMPLES := "res://addons/arcade_kit/samples"


func problems(folder = "res://"):
	return load(CHECK).new(folder).problems.map(str)


func test_the_arcade_and_each_sample_are_clean():
	same(problems(), [])
	for sample in ["arena", "horde", "skirmish", "sparring", "yard", "../presets"]:
		same(problems(SAMPLES.path_join(sample).simplify_path()), [], sample)


func test_the_arcade_finds_its_own_mistakes():
	var game = load("res://games/garden/game.tres")
	var medal = game.medals.back()
	var before = [medal.feat, game.modes[0].changes]
	medal.feat = "season_won"
	var changes: Dictionary[String, Variant] = {
		"Seasons:days": 3, "Season:day_count": 3, "Season:days": "3"
	}
	game.modes[0].changes = changes
	var room = await edit("res://games/weapon_master/levels/forest/clearing.tscn")
	room.find_children("*", "CharacterBody2D")[0].position.x = -200.0
	var found = problems()
	medal.feat = before[0]
	game.modes[0].changes = before[1]
	EditorInterface.close_scene()
	var expected = [
		'names the Feat "season_won"',
		"Season has no property day_count",
		"takes a value of the type int",
		"garden.tscn has no node Seasons",
		"This monster is outside its room",
	]
	same(found.size(), expected.size(), str(found))
	for index in mini(found.size(), expected.size()):
		check(expected[index] in found[index], found[index])
