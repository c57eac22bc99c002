extends "progress_case.gd"
## Help after a loss, and what it and Easy cost.

const GOLD := 17000

var _game = game_of("artillery")
var _own_help = _game.help


func _ready():
	super()
	_game.help = ArcadeMode.new()
	_game.help.title = "Calm air"
	_game.help.description = "There is hardly any wind."
	_game.help.changes["ArtilleryMatch:max_wind"] = 3.0


func _exit_tree():
	_game.help = _own_help


func end(options, won, score = 100):
	var run = (await open(ARTILLERY, options)).get_node("%ArcadeRun")
	run.finish(score, {hits = score}, won)
	run.show_results(won, "Over", "")
	await menu_ready()
	return run.results


func offers(results):
	var buttons = [results.get_node("%Other"), results.get_node("%Help")]
	var shown = buttons.filter(func(button): return button.is_visible_in_tree())
	return shown.map(func(button): return button.text)


func choose(button):
	Hands.poke(button)
	await get_tree().scene_changed
	return await arrive(ARTILLERY)


func is_calm(game):
	return game.get_node("ArtilleryMatch").max_wind == 3.0


func test_a_loss_offers_only_easier_ways_and_a_win_only_harder_ones():
	same(offers(await end({difficulty = "easy"}, false)), ["Calm air"])
	same(offers(await end({difficulty = "normal"}, false)), ["Try Easy", "Calm air"])
	same(offers(await end({difficulty = "easy", helped = true}, false)), [])
	same(offers(await end({difficulty = "normal", mode = "gale"}, false)), [])
	same(offers(await end({difficulty = "normal"}, true)), ["Try Hard"])
	same(offers(await end({difficulty = "hard"}, true)), [])
	var results = await end({difficulty = "normal", helped = true}, true)
	same(offers(results), ["Try without help"])
	check(not is_calm(await choose(results.get_node("%Other"))))


func test_help_lasts_through_continue_and_play_again():
	var results = await end({difficulty = "normal"}, false)
	check(is_calm(await choose(results.get_node("%Help"))))
	var run = (await leave_and_continue("artillery")).get_node("%ArcadeRun")
	run.finish(500, {}, false)
	run.show_results(false, "Over", "")
	await menu_ready()
	same(rows_of(run.results), [["> 1.", "500", "Normal, helped"], ["2.", "100", "Normal"]])
	check(is_calm(await choose(run.results.find_child("Again"))))


func test_gold_needs_normal_and_no_help():
	for options in [{difficulty = "easy"}, {difficulty = "hard", helped = true}]:
		var results = await end(options, true, GOLD)
		same(held("artillery"), ["Bronze", "Silver"])
		var words = results.get_node("%Tally/%MedalText").text
		same(words, "Silver medal! Gold needs Normal or Hard, and no help.")
	await end({difficulty = "normal"}, true, GOLD)
	same(held("artillery"), ["Bronze", "Silver", "Gold"])


func test_an_old_gold_on_easy_outlasts_its_row_in_the_table():
	Arcade.submit_score("artillery", GOLD, "Easy")
	for index in 5:
		await end({difficulty = "easy"}, true, GOLD + 1)
	same(Arcade.scores.get_table("artillery")[4].score, GOLD + 1)
	same(held("artillery"), ["Bronze", "Silver", "Gold"])
