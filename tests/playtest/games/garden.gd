extends RefCounted
## The Garden's bots, and one season by one of them.

const Bot := preload("../../bots/garden_bot.gd")
const LapBot := preload("../../bots/garden/lap_bot.gd")
const PatternBot := preload("../../bots/garden/pattern_bot.gd")
const GAME := "res://games/garden/garden.tscn"
const DIFFICULTIES := ["easy", "normal", "hard"]
## Seeds take turns at these.
const MAPS := ["crater", "meadow", "terraces"]
## A season that lasts longer is given up.
const LONGEST_MINUTES := 25
const BERRIES := ["Starberry", "Pumpkin"]
const MELONS := ["Moon Melon", "Pumpkin"]
const BOTS := [
	{name = "blind_lap", kind = "lazy", difficulties = ["normal"]},
	{name = "no_guards", kind = "lazy", difficulties = ["easy", "normal"]},
	{name = "bare_melon", kind = "lazy", difficulties = ["easy", "normal"]},
	{name = "bare_berry", kind = "lazy", difficulties = ["easy", "normal"]},
	{name = "nightshade", kind = "lazy", difficulties = ["normal"]},
	{name = "snapper", kind = "lazy", difficulties = ["normal"]},
	{name = "hammer", kind = "lazy", difficulties = ["normal"]},
	{name = "glowbell", kind = "lazy", difficulties = ["normal"]},
	{name = "sundew", kind = "lazy", difficulties = ["normal"]},
	{name = "prickle", kind = "lazy", difficulties = ["normal"]},
	{name = "snapper_berry", kind = "lazy", difficulties = ["normal"]},
	{name = "sundew_berry", kind = "lazy", difficulties = ["normal"]},
	{name = "snapper_melon", kind = "lazy", difficulties = ["normal"]},
	{name = "sundew_melon", kind = "lazy", difficulties = ["normal"]},
	{name = "glowbell_melon", kind = "lazy", difficulties = ["normal"]},
	{name = "any_guard", kind = "lazy", difficulties = ["normal"]},
	{name = "huddle", kind = "lazy", difficulties = ["normal"]},
	{name = "huddle_shoo", kind = "lazy", difficulties = ["normal"]},
	{name = "pattern", kind = "lazy", difficulties = ["normal"]},
	{name = "pattern_dense", kind = "lazy", difficulties = ["normal"]},
	{name = "novice", kind = "novice", difficulties = ["easy", "normal"]},
	{name = "novice_helped", kind = "novice", difficulties = ["normal"]},
	{name = "sprawler", kind = "skilled", difficulties = ["normal", "hard"]},
	{name = "hands_off", kind = "skilled", difficulties = ["normal"]},
	{name = "melon_sprawler", kind = "skilled", difficulties = ["normal"]},
	{name = "berry_picker", kind = "skilled", difficulties = ["normal"]},
	{name = "melon_keeper", kind = "skilled", difficulties = ["normal", "hard"]},
]
## The bots that need more than habits.
const SCRIPTS := {blind_lap = LapBot, pattern = PatternBot, pattern_dense = PatternBot}
## Each bot is the sprawler, or the one that it is `like`, but for these.
## A key is a path from the bot.
const HABITS := {
	blind_lap = {},
	no_guards = {"plan:guard": "none"},
	bare_melon = {"plan:guard": "none", "plan:crops": MELONS},
	bare_berry = {"plan:guard": "none", "plan:crops": BERRIES},
	nightshade = {"plan:guard": "Deadly Nightshade"},
	snapper = {"plan:guard": "Space Snapper"},
	hammer = {"plan:guard": "Hammer Plant"},
	glowbell = {"plan:guard": "Glowbell"},
	sundew = {"plan:guard": "Sundew"},
	prickle = {"plan:guard": "Prickle"},
	snapper_berry = {"plan:guard": "Space Snapper", "plan:crops": BERRIES},
	sundew_berry = {"plan:guard": "Sundew", "plan:crops": BERRIES},
	snapper_melon = {"plan:guard": "Space Snapper", "like": "melon_keeper"},
	sundew_melon = {"plan:guard": "Sundew", "like": "melon_keeper"},
	glowbell_melon = {"plan:guard": "Glowbell", "like": "melon_keeper"},
	any_guard = {"plan:guard": "any"},
	huddle = {"plan:huddles": true, "plan:threat_for_a_guard": 100.0, "chases_raiders": false},
	huddle_shoo = {"plan:huddles": true, "herds": false},
	hands_off = {"chases_raiders": false},
	pattern = {"chases_raiders": false},
	pattern_dense = {"chases_raiders": false, "plan:spacing": 3},
	novice =
	{
		"thinking_frames": 36,
		"dawdling": 0.2,
		"sprints": false,
		"herds": false,
		"is_bold": false,
		"plan:threat_for_a_guard": 100.0,
		"plan:sloppiness": 8,
		"plan:forgetfulness": 0.25,
		"shopper:wishes": ["A new bed"],
		"shopper:buys_drinks": false,
	},
	novice_helped = {"like": "novice"},
	sprawler = {},
	melon_sprawler = {"plan:crops": MELONS},
	berry_picker = {"plan:crops": BERRIES},
	melon_keeper =
	{
		"plan:crops": MELONS,
		"plan:threat_for_a_guard": 5.0,
		"shopper:wishes": ["A new bed", "Winged boots", "Rattle"],
	},
}


static func new_bot(bot_name):
	var bot = SCRIPTS.get(bot_name, Bot).new()
	var habits = HABITS[bot_name].merged(HABITS.get(HABITS[bot_name].get("like"), {}))
	habits.erase("like")
	for habit in habits:
		bot.set_indexed(habit, habits[habit])
	return bot


## Returns what `playtest.gd` describes. [param test] is a TestCase.
static func play(test, bot_name, difficulty):
	var map = MAPS[posmod(Arcade.fixed_seed, MAPS.size())]
	var options = {difficulty = difficulty, map = map, helped = bot_name.ends_with("_helped")}
	var game = await test.open(GAME, options)
	var bot = new_bot(bot_name)
	game.add_child(bot)
	var season = game.get_node("Season")
	var seconds = 0
	while season.phase not in ["won", "lost"] and seconds < LONGEST_MINUTES * 60:
		await test.frames(60)
		seconds += 1
	await test.frames(2)
	return {
		won = season.phase == "won",
		minutes = seconds / 60.0,
		finished = season.phase in ["won", "lost"],
		idle = float(bot.frames_idle) / bot.frames_played,
		sold = season.sold,
		goal = season.goal,
		score = season.score,
		bosses_left = season.bosses_left,
	}
