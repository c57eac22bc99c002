extends RefCounted
## Weapon Master's bots, and one run by one of them.

const Bot := preload("../../bots/hero_bot.gd")
const PacingBot := preload("../../bots/hero_pacing_bot.gd")
const BackstabbingBot := preload("../../bots/hero_backstabbing_bot.gd")
const GAME := "res://games/weapon_master/weapon_master.tscn"
const DIFFICULTIES := ["easy", "normal", "hard"]
## A run that lasts longer is given up.
const LONGEST_MINUTES := 60
const BOTS := [
	{name = "mash", kind = "lazy", difficulties = ["normal"]},
	{name = "skip", kind = "lazy", difficulties = ["normal"]},
	{name = "no_dodging", kind = "lazy", difficulties = ["easy", "normal"]},
	{name = "roll_spam", kind = "lazy", difficulties = ["normal"]},
	{name = "pace", kind = "lazy", difficulties = ["easy", "normal"]},
	{name = "pace_helped", kind = "lazy", difficulties = ["normal"]},
	{name = "backstab", kind = "lazy", difficulties = ["normal"]},
	{name = "throw_only", kind = "lazy", difficulties = ["normal"]},
	{name = "sword_only", kind = "lazy", difficulties = ["normal"]},
	{name = "dagger_only", kind = "lazy", difficulties = ["normal"]},
	{name = "spear_only", kind = "lazy", difficulties = ["normal"]},
	{name = "hammer_only", kind = "lazy", difficulties = ["normal"]},
	{name = "novice", kind = "novice", difficulties = ["easy", "normal"]},
	{name = "novice_helped", kind = "novice", difficulties = ["normal"]},
	{name = "skilled", kind = "skilled", difficulties = ["normal", "hard"]},
]
const NOVICE := {reaction_seconds = 0.4, oversight = 0.2, tap_frames = 13, is_thoughtful = false}
const ROLL_UPGRADES := ["Falcon Feather", "Riposte", "Cinder Roll", "Stout Heart"]
const PACE := {dodges = "never", rolls = "never", pace_length = 90.0}
## The bots that need more than habits.
const SCRIPTS := {pace = PacingBot, pace_helped = PacingBot, backstab = BackstabbingBot}
## Each bot is the skilled one, but for these.
const HABITS := {
	mash = {dodges = "never", rolls = "never", weapon = "random", mashes = true},
	skip = {dodges = "through", weapon = 0, fights_by_choice = false, is_thoughtful = false},
	no_dodging = {dodges = "never", rolls = "never"},
	roll_spam = {dodges = "never", rolls = "blindly", favourites = ROLL_UPGRADES + Bot.FAVOURITES},
	pace = PACE,
	pace_helped = PACE,
	backstab = PACE,
	throw_only = {only_throws = true},
	sword_only = {weapon = 0},
	dagger_only = {weapon = 1},
	spear_only = {weapon = 2},
	hammer_only = {weapon = 3},
	novice = NOVICE,
	novice_helped = NOVICE,
	skilled = {},
}
const WHOLE_SHOP := [
	"oak_heart",
	"oak_heart",
	"oak_heart",
	"tempered_steel",
	"tempered_steel",
	"tempered_steel",
	"forager",
	"forager",
	"bandolier",
	"head_start",
	"head_start",
	"phoenix_feather",
	"phoenix_feather",
	"wide_choice"
]
## What a bot has bought before its run. The novice's cost 835 coins, about three lost runs' worth.
const UNLOCKS := {
	novice_helped =
	[
		"oak_heart",
		"oak_heart",
		"oak_heart",
		"tempered_steel",
		"tempered_steel",
		"phoenix_feather",
		"phoenix_feather",
		"head_start",
		"bandolier",
		"forager"
	],
	pace_helped = WHOLE_SHOP,
	throw_only = ["bandolier"],
}


static func new_bot(bot_name):
	var bot = SCRIPTS.get(bot_name, Bot).new()
	for habit in HABITS[bot_name]:
		bot.set(habit, HABITS[bot_name][habit])
	return bot


static func buy_unlocks(ids):
	var unlocks = load("res://games/weapon_master/unlocks.tscn").instantiate()
	unlocks.open()
	for unlock in ids.map(unlocks.find):
		unlocks.coins += unlocks.price_of(unlock)
		unlocks.buy(unlock)
	unlocks.free()


## [param test] is a TestCase. Of the result, `blows` and `capped` are by region.
static func play(test, bot_name, difficulty):
	if bot_name in UNLOCKS:
		buy_unlocks(UNLOCKS[bot_name])
	var game = await test.open(GAME, {difficulty = difficulty})
	game.add_child(new_bot(bot_name))
	var run = game.get_node("Run")
	var counts = count_blows(game)
	var seconds = 0
	while run.phase == "playing" and seconds < LONGEST_MINUTES * 60:
		await test.frames(60)
		seconds += 1
	return counts.merged(
		{
			won = run.phase == "won",
			minutes = seconds / 60.0,
			finished = run.phase != "playing",
			rooms = game.get_node("WeaponRack").level,
			lives = game.get_node("Lives").lives,
			score = game.get_node("Scoreboard").score,
			coins = game.get_node("%Pouch").found
		}
	)


## Returns counts that follow the game.
static func count_blows(game):
	var counts = {blows = [0, 0, 0], capped = [0, 0, 0], wounds = 0, perfect_dodges = 0}
	var run = game.get_node("Run")
	var hero = game.get_node("Hero")
	var note_blow = func(target, damage, _critical):
		counts.blows[run.region_index] += 1
		counts.capped[run.region_index] += int(damage >= target.damage_cap)
	game.get_node("WeaponRack").hit_landed.connect(note_blow)
	hero.stats.damaged.connect(func(..._hit): counts.wounds += 1)
	hero.roll.was_perfect.connect(func(): counts.perfect_dodges += 1)
	return counts
