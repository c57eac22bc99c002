extends RefCounted
## Artillery's bots, and one ladder by one of them.

const Bot := preload("../../bots/tank_bot.gd")
const GAME := "res://games/artillery/artillery.tscn"
const DIFFICULTIES := ["easy", "normal", "hard"]
## A ladder that lasts longer is given up.
const LONGEST_MINUTES := 90
const BOTS := [
	{name = "fixed_35_72", kind = "lazy", difficulties = ["easy", "normal"]},
	{name = "fixed_45_62", kind = "lazy", difficulties = ["normal"]},
	{name = "fixed_55_68", kind = "lazy", difficulties = ["normal"]},
	{name = "fixed_65_80", kind = "lazy", difficulties = ["normal"]},
	{name = "wild", kind = "lazy", difficulties = ["normal"]},
	{name = "stubborn", kind = "lazy", difficulties = ["easy", "normal"]},
	{name = "shuffler", kind = "lazy", difficulties = ["normal"]},
	{name = "runner", kind = "lazy", difficulties = ["normal"]},
	{name = "flincher", kind = "lazy", difficulties = ["normal"]},
	{name = "miser", kind = "lazy", difficulties = ["normal"]},
	{name = "splitter_by_sum", kind = "lazy", difficulties = ["normal"]},
	{name = "bouncer_by_sum", kind = "lazy", difficulties = ["normal"]},
	{name = "dart_by_range", kind = "lazy", difficulties = ["normal"]},
	{name = "strike_by_sum", kind = "lazy", difficulties = ["normal"]},
	{name = "roller_by_sum", kind = "lazy", difficulties = ["normal"]},
	{name = "digger_by_sum", kind = "lazy", difficulties = ["normal"]},
	{name = "novice", kind = "novice", difficulties = ["easy", "normal"]},
	{name = "novice_helped", kind = "novice", difficulties = ["normal"]},
	{name = "skilled", kind = "skilled", difficulties = ["normal", "hard"]},
]


## Returns what `playtest.gd` describes, in real time. A bot whose name ends in "_patient" never
## hurries. [param test] is a TestCase.
static func play(test, bot_name, difficulty):
	var options = {difficulty = difficulty, helped = bot_name.ends_with("_helped")}
	var game = await test.open(GAME, options)
	var bot = Bot.new()
	bot.mind = Bot.Mind.new(bot_name, Arcade.new_seed())
	bot.hurries = not bot_name.ends_with("_patient")
	game.add_child(bot)
	var ladder = game.get_node("ArtilleryLadder")
	var is_over = func(): return ladder.phase in ["won", "lost"]
	var seconds = 0
	while not is_over.call() and seconds < LONGEST_MINUTES * 60:
		await test.frames(60)
		seconds += 1
	return {
		won = ladder.phase == "won",
		minutes = seconds / 60.0,
		finished = is_over.call(),
		idle = float(bot.frames_idle) / bot.frames_played,
		score = ladder.score,
		rivals_beaten = ladder.rivals_beaten,
	}
