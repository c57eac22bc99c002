extends "res://tests/arcade/progress_case.gd"
## Follows "Add a game" in docs/arcade/changing.md.

const TAPPER := "res://tests/recipes/arcade/tapper.tscn"
const PATH := "user://fifth_game.json"

var run: ArcadeRun
var lives: Lives


func open_game(options):
	Arcade.options = options
	var root = make("Node")
	lives = make("Lives", {name = "Lives"}, root)
	var saved = load("res://arcade/saved_game.gd").new()
	saved.path = PATH
	run = ArcadeRun.new()
	run.saved = saved
	run.results = load("res://arcade/results.tscn").instantiate()
	run.difficulty_nodes.append(lives)
	for node in [saved, run, run.results]:
		root.add_child(node)
	var game = ArcadeGame.new()
	game.id = "fifth"
	check(run.open(game))
	run.start()


func test_a_run_keeps_its_difficulty_until_it_is_finished():
	open_game({difficulty = "hard"})
	same([run.is_resumed, lives.difficulty], [false, "hard"])
	lives.lose_life()
	var left = lives.lives
	Arcade.leaving.emit()
	run.get_parent().free()

	open_game({resume = true})
	check(run.is_resumed and run.resume())
	same([lives.lives, lives.difficulty, Arcade.options], [left, "hard", {"difficulty": "hard"}])
	run.finish(700, {}, true)
	Arcade.leaving.emit()
	same(Arcade.scores.get_table("fifth")[0].values(), [700, "Hard"])
	run.get_parent().free()

	open_game({resume = true})
	check(not run.is_resumed, "a finished run was continued")


func test_the_tapper_teaches_pauses_is_continued_from_its_card_and_is_won():
	var game = await open(TAPPER)
	same(game.get_node("Hints").current_lesson(), &"Press")
	await frames(30)
	shot("tapper")
	for count in 2:
		await press(KEY_ENTER)
	check(game.get_node("Hints").is_learnt(&"Press"))
	await press(KEY_P)
	check(await paused())
	await menu_ready()
	Hands.poke(game.get_node("PauseMenu").find_child("Leave"))
	await arrive(TITLE)

	var card = make("res://arcade/game_card.tscn", {game = load(TAPPER.replace("tscn", "tres"))})
	check(card.get_node("%Continue").visible)
	card.get_node("%Continue").pressed.emit()
	game = await arrive(TAPPER)
	same(game.get_node("Scoreboard").score, 200)
	for count in 3:
		await press(KEY_ENTER)
	check(game.get_node("Results").visible)
	same(Arcade.scores.get_best("tapper"), 500)
