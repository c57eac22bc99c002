extends "duel_case.gd"
## A saved ladder after the game's shells and rivals have changed.

const Edits := preload("../../support/edits.gd")
const FIXTURE := "res://tests/fixtures/artillery_v1.json"


func continue_after(file, edit):
	await open(MENU)
	write(SAVE, file)
	Edits.on_next(
		get_tree(),
		GAME,
		func(root): edit.call(root.get_node("ArtilleryMatch"), root.get_node("ArtilleryLadder"))
	)
	Arcade.go(GAME, {resume = true})
	await get_tree().scene_changed
	adopt(get_tree().current_scene)
	var skipped = Array(game.get_node("SavedRun").skipped)
	await frames(2)
	same(Edits.dismiss_note() != "", not skipped.is_empty(), "the player is told:")
	return skipped


func saved_now():
	Arcade.leaving.emit()
	return FileAccess.get_file_as_string(SAVE)


func ammo():
	var counts = {}
	for shell in duel.get_shell_count():
		counts[String(duel.get_shell(shell).id)] = duel.get_ammo(0, shell)
	return counts


## In mid-round against the second rival, with 2 Darts, and Splitters of which one is fired.
func reach_second_rival():
	await begin()
	ladder.win_coins = 999
	await win_rounds(1)
	for title in ["Dart", "Splitter"]:
		check(ladder.buy(duel.shells[shell_named(title)]), title)
	await leave_shop()
	await until(is_players_turn, 30.0)
	duel.fire(-70.0, 30.0, shell_named("Splitter"))
	await frames(3)


func without(list, id):
	return list.filter(func(each): return each.id != id)


func test_removing_a_shell_leaves_the_others_as_they_were():
	await reach_second_rival()
	var expected = ammo()
	expected.erase("heavy_shell")
	var remove = func(match_node, _ladder):
		match_node.shells = without(match_node.shells, &"heavy_shell")
	var skipped = await continue_after(saved_now(), remove)
	same([ammo(), duel.get_shell(left.shell).id], [expected, &"splitter"])
	check("ArtilleryLadder: shell heavy_shell" in skipped, str(skipped))
	await end_round(right)
	same(ladder.get_stock(duel.shells[shell_named("Dart")]), 2)


func test_without_his_rival_the_player_begins_a_match_with_the_next():
	await reach_second_rival()
	var remove = func(_duel, own): own.rivals = without(own.rivals, &"granny_skittle")
	same(await continue_after(saved_now(), remove), ["ArtilleryLadder: rival granny_skittle"])
	same([ladder.get_rival().id, ladder.phase, duel.round_number], [&"mason_mudd", "round", 1])
	await end_round(right)


func test_a_ladder_of_0_2_0_keeps_its_rival_and_its_shells():
	var file = FileAccess.get_file_as_string(FIXTURE)
	await continue_after(file, func(_duel, _ladder): pass)
	var expected = [ammo(), duel.get_shell(right.shell).id]
	var reverse = func(match_node, own):
		own.rivals = without(own.rivals, &"private_puddle")
		var shells = match_node.shells.duplicate()
		shells.reverse()
		match_node.shells = shells
	await continue_after(file, reverse)
	check([ammo(), duel.get_shell(right.shell).id] == expected)
	same([ladder.get_rival().id, ladder.rivals_beaten], [&"cinder_sal", 3])


func test_a_round_of_0_2_0_keeps_its_air_and_the_hud_names_no_other():
	await continue_after(FileAccess.get_file_as_string(FIXTURE), func(_duel, _ladder): pass)
	check(duel.get_landscape().carry != 1.0)
	var state = duel.get_state()
	state.duel.landings = [null, null]
	duel.set_state(state)
	game.get_node("%ArtilleryHud").refresh()
	same([duel.carry, text("Report")], [1.0, ""])


func test_after_any_edits_the_rest_of_the_ladder_is_as_it_was():
	await reach_second_rival()
	var file = saved_now()
	var before = ammo()
	var rivals = Edits.ids(ladder.rivals)
	for attempt in 200 if long else 12:
		var scramble = func(match_node, own):
			own.rivals = Edits.scramble(own.rivals)
			match_node.shells = Edits.scramble(match_node.shells)
		var skipped = await continue_after(file, scramble)
		for id in before:
			var is_listed = id in Edits.ids(duel.shells)
			same("ArtilleryLadder: shell " + id in skipped, not is_listed, id)
			if is_listed and ladder.get_rival().id == rivals[1]:
				same(ammo()[id], before[id], id)
		var order = ladder.get_state().rival_ids
		for id in rivals:
			same("ArtilleryLadder: rival " + id in skipped, id not in order, id)
			if id in order:
				same(order.find(id) < ladder.rivals_beaten, id == rivals[0], id)
		check(rivals[1] not in order or ladder.get_rival().id == rivals[1])
