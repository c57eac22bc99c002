extends TestCase
## Answers one order of `cargo xtask playtest`: plays a run, or with no bot in it, lists the bots.
##
## A game takes part through a script of its name in `games`, with BOTS, DIFFICULTIES and play.
## That returns `won`, `minutes` and `finished`, and may add `idle`: the share of the run in which
## the player had nothing to do. Other keys are for a person who reads the answer.


## [param order] is JSON.
func run(order):
	var asked = JSON.parse_string(order)
	var game = load("res://tests/playtest/games/%s.gd" % asked.game)
	var answer = {difficulties = game.DIFFICULTIES, bots = game.BOTS}
	if asked.has("bot"):
		# To the arcade, a seed of 0 means any.
		Arcade.fixed_seed = int(asked.seed) if asked.seed else -1
		answer = await game.play(self, asked.bot, asked.difficulty)
		answer.gold = holds_gold(asked.game)
		await tidy_up()
	print("answer: " + JSON.stringify(answer))


## The gold medal is a game's last.
func holds_gold(game_name):
	var game = load("res://games/%s/game.tres" % game_name)
	return Arcade.medals.holds(game, game.list_medals().back())
