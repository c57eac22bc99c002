extends "ring_case.gd"
## A career and a mode after the game's boxers have changed.

const Edits := preload("../../support/edits.gd")
const CHALLENGE := "res://games/ring/challenge.tscn"
const TITLE := "res://arcade/title.tscn"


func open_edited(path, edit, options = {}):
	await open(TITLE)
	Edits.on_next(
		get_tree(), path, func(root): root.opponents = edit.call(root.opponents.duplicate())
	)
	return await open(path, options)


func with_newcomer(boxers):
	var newcomer = profile("hush").duplicate()
	newcomer.id = &"newcomer"
	boxers.push_front(newcomer)
	return boxers


func renamed(boxers):
	for place in boxers.size():
		boxers[place] = boxers[place].duplicate()
		boxers[place].boxer_name = "Boxer %d" % place
	return boxers


func next_of(ring):
	return ring.opponents[ring.get_node("%BoxingCareer").opponent].id


func copy_fixture(file, path):
	write(path, FileAccess.get_file_as_string("res://tests/fixtures/" + file))


func test_a_renamed_boxer_keeps_his_best_time():
	copy_fixture("career_v2.json", CAREER)
	var career = (await open(RING)).get_node("%BoxingCareer")
	var best = career.get_best_seconds("Biscuit Bramwell")
	check(best > 0)
	for is_saved_with_ids in [false, true]:
		career = (await open_edited(RING, renamed)).get_node("%BoxingCareer")
		same(
			[career.get_best_seconds("Boxer 0"), career.get_best_seconds("biscuit_bramwell")],
			[best, best]
		)
		check(career.save_to(CAREER))


func test_a_match_goes_on_against_the_same_boxer():
	var fight = await enter(await open_after(2))
	await frames(200)
	Arcade.leaving.emit()
	var ring = await open_edited(
		RING, func(boxers): return renamed(with_newcomer(boxers)), {resume = true}
	)
	fight = ring.get_node("Fight")
	check(fight.opponent.id == &"tempo_tavares" and fight.boxing.seconds_fought > 1)


func test_a_career_of_format_3_opens_whole():
	copy_fixture("career_v3.json", CAREER)
	var ring = await open_edited(RING, with_newcomer)
	same(
		[next_of(ring), ring.get_node("%BoxingCareer").get_best_seconds("professor_riposte")],
		[&"tempo_tavares", 95]
	)


func test_the_player_hears_once_of_a_removed_boxer_whose_best_time_is_kept():
	copy_fixture("career_v3.json", CAREER)
	var without_first = func(boxers): return boxers.slice(1)
	await open_edited(RING, without_first)
	check("Biscuit Bramwell" in Edits.dismiss_note())
	await frames(2)
	var ring = await open_edited(RING, without_first)
	same([Edits.dismiss_note(), next_of(ring)], ["", &"tempo_tavares"])
	check(ring.get_node("%BoxingCareer").get_best_seconds("biscuit_bramwell") > 0)


func test_a_mode_keeps_its_boxer_and_no_edit_wins_it():
	var challenge = await open(CHALLENGE, {mode = "sudden_death"})
	challenge.get_node("ArcadeChallenge").wins = 4
	challenge.call("_begin_match")
	await until(func(): return challenge.get_node("Fight").boxing.seconds_fought > 1)
	Arcade.leaving.emit()
	challenge = await open_edited(CHALLENGE, with_newcomer, {resume = true})
	var fight = challenge.get_node("Fight")
	check(fight.opponent.id == &"admiral_anvil" and fight.boxing.seconds_fought > 1)
	challenge = await open_edited(
		CHALLENGE, func(boxers): return boxers.slice(0, 4), {resume = true}
	)
	same(
		[challenge.get_node("ArcadeChallenge").phase, challenge.get_node("Fight").boxing.phase],
		["playing", "ready"]
	)
	check("Admiral Anvil" in Edits.dismiss_note())


func test_after_any_edits_no_fight_is_repeated_or_missed():
	for attempt in 200 if long else 12:
		var wins = randi_range(1, FIGHTS.size() - 1)
		await open(TITLE)
		make("BoxingCareer", {opponent = wins}).save_to(CAREER)
		var ring = await open_edited(RING, Edits.scramble.bind("boxer_name"))
		var note = Edits.dismiss_note()
		await frames(2)
		var order = Edits.ids(ring.opponents)
		var passed = ring.get_node("%BoxingCareer").opponent
		for place in FIGHTS.size():
			var today = order.find(String(profile(FIGHTS[place]).id))
			check(today >= 0 or String(profile(FIGHTS[place]).id).capitalize() in note, note)
			if today >= 0:
				same([today < passed, place == wins and today != passed], [place < wins, false])
