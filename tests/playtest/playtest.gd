extends TestCase
## Plays runs for `cargo xtask playtest`, which shares them out among several of these.
##
## A game takes part through a script of its name beside this one, with BOTS, DIFFICULTIES and play.


## [param order] is JSON. With no `runs` in it, it only lists the game's bots and difficulties.
func run(order):
	var asked = JSON.parse_string(order)
	var game = load("res://tests/playtest/%s.gd" % asked.game)
	for bot in game.BOTS:
		for difficulty in game.DIFFICULTIES:
			_tell("row", {bot = bot, kind = game.BOTS[bot].kind, difficulty = difficulty})
	for each in asked.get("runs", []):
		Arcade.fixed_seed = int(each.seed)
		var result = await game.play(self, each.bot, each.difficulty)
		_tell("run", result.merged(each))
		await tidy_up()


func _tell(what, values):
	print("%s: %s" % [what, JSON.stringify(values)])
