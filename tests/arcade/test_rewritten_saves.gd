extends "progress_case.gd"
## A file that another tool has read and written again, with 3 for 3.0 or 3.0 for 3, is the same.

const RUNS := {
	garden = GARDEN,
	weapon_master = WEAPON_MASTER,
	artillery = ARTILLERY,
	ring_challenge = CHALLENGE
}


## As JavaScript writes it.
func without_points(text):
	return RegEx.create_from_string("(\\d)\\.0(?=[,\\s\\]}])").sub(text, "$1", true)


## Every number gets a point, and keys are sorted.
func through_godot(text):
	return JSON.stringify(JSON.parse_string(text), "", true, true)


func rewrite(id, tool):
	var text = FileAccess.get_file_as_string("res://tests/fixtures/%s_v1.json" % id)
	write("user://%s.json" % id, tool.call(text))


## What the game saves as soon as it has continued that file.
func continued(id, tool):
	await open(TITLE)
	rewrite(id, tool)
	# Stats from before they had dice draw their seeds.
	seed(1)
	Arcade.go(RUNS[id], {resume = true})
	await get_tree().scene_changed
	var saved = get_tree().current_scene.get_node("SavedRun")
	Arcade.leaving.emit()
	var run = saved.data
	await frames(3)
	same([screen(), Arcade.is_asking()], [RUNS[id], false], id)
	return run


func test_every_run_goes_on_as_from_the_file_that_the_game_wrote():
	for id in RUNS:
		var expected = await continued(id, str)
		for tool in [without_points, through_godot]:
			same(differences(await continued(id, tool), expected, id), [], tool.get_method())


## Godot's parser may change a number's last digit.
func differences(found, expected, where):
	if found is Dictionary and expected is Dictionary and found.size() == expected.size():
		var compare = func(all, key):
			return all + differences(found.get(key), expected[key], "%s/%s" % [where, key])
		return expected.keys().reduce(compare, [])
	if found is Array and expected is Array and found.size() == expected.size():
		var compare = func(all, index):
			return all + differences(found[index], expected[index], where)
		return range(found.size()).reduce(compare, [])
	if found is float and expected is float and is_equal_approx(found, expected):
		return []
	return [] if typeof(found) == typeof(expected) and found == expected else [where]


func test_the_match_of_a_career_goes_on():
	for tool in [without_points, through_godot]:
		await open(TITLE)
		make("BoxingCareer").save_to(CAREER)
		write(CAREER, tool.call(FileAccess.get_file_as_string(CAREER)))
		rewrite("ring_match", tool)
		var ring = await open(RING, {resume = true})
		check(ring.get_node("Fight").boxing.seconds_fought > 1)


func test_medals_are_kept():
	Arcade.daily.fixed_date = "2026-01-31"
	rewrite("medals", through_godot)
	await Arcade.medals.open()
	same([held("garden").size(), Arcade.daily.best_today(game_of("garden"))], [3, 18250])


func test_a_fraction_is_no_whole_number():
	rewrite("ring_challenge", func(text): return text.replace('"wins": 0', '"wins": 0.5'))
	await open(TITLE)
	check(not card_of("ring").get_node("%Continue").visible)
