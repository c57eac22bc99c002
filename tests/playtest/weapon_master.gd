extends RefCounted
## Weapon Master's bots, and one run by one of them.

const GAME := "res://games/weapon_master/weapon_master.tscn"
const Bot := preload("../bots/hero_bot.gd")
const DIFFICULTIES := ["easy", "normal", "hard"]
## A run that lasts longer is given up.
const LONGEST_MINUTES := 45
## Each is the skilled bot, but for what it lists.
const BOTS := {
	mash = {kind = "lazy", dodges = "never", weapon = "random", mashes = true},
	skip = {kind = "lazy", dodges = "through", weapon = 0, fights_by_choice = false},
	no_dodging = {kind = "lazy", dodges = "never"},
	sword_only = {kind = "lazy", weapon = 0},
	dagger_only = {kind = "lazy", weapon = 1},
	spear_only = {kind = "lazy", weapon = 2},
	hammer_only = {kind = "lazy", weapon = 3},
	novice =
	{
		kind = "novice",
		reaction_seconds = 0.4,
		oversight = 0.2,
		tap_frames = 13,
		is_thoughtful = false
	},
	skilled = {kind = "skilled"},
}


static func new_bot(bot_name):
	var bot = Bot.new()
	for setting in BOTS[bot_name]:
		bot.set(setting, BOTS[bot_name][setting])
	return bot


## Returns {won, minutes, finished}. [param test] is a TestCase.
static func play(test, bot_name, difficulty):
	var game = await test.open(GAME, {difficulty = difficulty})
	game.add_child(new_bot(bot_name))
	var run = game.get_node("Run")
	var seconds = 0
	while run.phase == "playing" and seconds < LONGEST_MINUTES * 60:
		await test.frames(60)
		seconds += 1
	return {won = run.phase == "won", minutes = seconds / 60.0, finished = run.phase != "playing"}
