extends "progress_case.gd"
## The manual's "Adding a game", for a game with no saved values of its own.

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


func test_a_run_is_saved_on_leaving_then_resumed_then_finished():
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
