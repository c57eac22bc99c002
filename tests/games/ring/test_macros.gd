extends "ring_case.gd"
## Lists of moves that a search found against each boxer. None may win often.

const MacroBot := preload("../../bots/ring_macro_bot.gd")
const MATCHES := 40
const WAIT := [["wait", 40]]
const COUNTER := [["dodge", 28], ["left", 14], ["right_face", 7], ["left", 14], ["uppercut", 14]]
const DRUM := [["dodge", 25], ["right", 15], ["uppercut", 8], ["block", 98]]
const FINISH := [["dodge", 28], ["right", 13], ["uppercut", 12]]
const COMBO := [["dodge", 30], ["right_face", 23], ["uppercut", 17], ["left_face", 13]]
## An order of sides with no short pattern in it.
const LONG_ORDER := "rlrrrlrrllrrrrllllrlrllrlllrrl"
const PLANS := [
	{boxer = "anvil", loop = WAIT, cue = "tell", delay = 19, reply = COMBO, sides = LONG_ORDER},
	{boxer = "tempo", loop = WAIT, cue = "tell", delay = 24, reply = DRUM, sides = LONG_ORDER},
	{
		boxer = "riposte",
		loop = [["left", 100]],
		cue = "flash",
		delay = 18,
		reply = FINISH,
		sides = LONG_ORDER
	},
	{
		boxer = "riposte",
		loop = [["left", 110]],
		cue = "flash",
		delay = 20,
		reply = COUNTER,
		sides = "lllrlrrr"
	},
	{
		boxer = "anvil",
		loop = [["left_face", 52]],
		cue = "tell",
		delay = 26,
		reply = FINISH,
		sides = "lrrl"
	},
	{boxer = "hush", loop = [["left_face", 22]], cue = "tell", delay = 21, reply = FINISH},
	{
		boxer = "riposte",
		loop = [["dodge", 25], ["uppercut", 7], ["right_face", 12], ["uppercut", 42]]
	},
	{boxer = "riposte", loop = [["left", 110]], cue = "flash", delay = 20, reply = COUNTER},
	{boxer = "tempo", loop = WAIT, cue = "tell", delay = 22, reply = DRUM},
	{boxer = "tempo", loop = [["left_face", 9]], cue = "tell", delay = 22, reply = DRUM},
	{boxer = "tempo", loop = WAIT, cue = "flash", delay = 16, reply = [["right", 20]]},
	{boxer = "timber", loop = WAIT, cue = "swing", delay = 19, reply = [["right_face", 20]]},
	{boxer = "riposte_rematch", loop = [["left", 62]]},
	{boxer = "riposte_rematch", loop = WAIT, cue = "swing", delay = 19, reply = [["left", 12]]},
]


func slow_test_no_list_of_moves_wins_more_than_one_match_in_five():
	for plan in PLANS:
		var wins = 0
		for number in MATCHES:
			var boxing = begin_match(plan.boxer, number + 1)
			MacroBot.new(boxing, plan).play_match()
			wins += int(is_won(boxing))
			boxing.free()
		check(wins <= MATCHES / 5, "%d wins for %s" % [wins, plan])


func test_every_boxer_falls_to_his_secret_once_in_a_match():
	for id in FIGHTS:
		same(profile(id).secret_limit, 1, id)
