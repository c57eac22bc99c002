extends RefCounted
## Weapon Master's bots, and one run by one of them.

const Bot := preload("../../bots/hero_bot.gd")
const GAME := "res://games/weapon_master/weapon_master.tscn"
const DIFFICULTIES := ["easy", "normal", "hard"]
## A run that lasts longer is given up.
const LONGEST_MINUTES := 60
const BOTS := [
	{name = "mash", kind = "lazy", difficulties = ["normal"]},
	{name = "skip", kind = "lazy", difficulties = ["normal"]},
	{name = "no_dodging", kind = "lazy", difficulties = ["normal"]},
	{name = "sword_only", kind = "lazy", difficulties = ["normal"]},
	{name = "dagger_only", kind = "lazy", difficulties = ["normal"]},
	{name = "spear_only", kind = "lazy", difficulties = ["normal"]},
	{name = "hammer_only", kind = "lazy", difficulties = ["normal"]},
	{name = "novice", kind = "novice", difficulties = ["easy", "normal"]},
	{name = "skilled", kind = "skilled", difficulties = ["normal", "hard"]},
]
## Each bot is the skilled one, but for these.
const HABITS := {
	mash = {dodges = "never", weapon = "random", mashes = true},
	skip = {dodges = "through", weapon = 0, fights_by_choice = false, is_thoughtful = false},
	no_dodging = {dodges = "never"},
	sword_only = {weapon = 0},
	dagger_only = {weapon = 1},
	spear_only = {weapon = 2},
	hammer_only = {weapon = 3},
	novice = {reaction_seconds = 0.4, oversight = 0.2, tap_frames = 13, is_thoughtful = false},
	skilled = {},
}


static func new_bot(bot_name):
	var bot = Bot.new()
	for habit in HABITS[bot_name]:
		bot.set(habit, HABITS[bot_name][habit])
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
