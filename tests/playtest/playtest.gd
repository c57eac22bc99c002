extends TestCase
## Answers one order of `cargo xtask playtest`: plays a run, or with no bot in it, lists the bots.
##
## A game takes part through a script of its name in `games`, with BOTS, DIFFICULTIES and play.


## [param order] is JSON.
func run(order):
	var asked = JSON.parse_string(order)
	var game = load("res://tests/playtest/games/%s.gd" % asked.game)
	var answer = {difficulties = game.DIFFICULTIES, bots = game.BOTS}
	if asked.has("bot"):
		# To the arcade, a seed of 0 means any.
		Arcade.fixed_seed = int(asked.seed) if asked.seed else -1
		answer = await game.play(self, asked.bot, asked.difficulty)
		await tidy_up()
	print("answer: " + JSON.stringify(answer))
