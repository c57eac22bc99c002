extends "ring_case.gd"
## Lists of moves that a search found against each boxer. None may win often.

const MacroBot := preload("../../bots/ring_macro_bot.gd")
const MATCHES := 40
const COUNTER := "wait 20, dodge 28, left 14, right_face 7, left 14, uppercut 14"
const DRUM := "wait 22, dodge 25, right 15, uppercut 8, block 98"
const FINISH := "dodge 28, right 13, uppercut 12"
const COMBO := "wait 19, dodge 30, right_face 23, uppercut 17, left_face 13"
const DUCK := "duck 27, right_face 15, right_face 15, uppercut 15"
## An order of sides with no short pattern in it.
const LONG_ORDER := "rlrrrlrrllrrrrllllrlrllrlllrrl"
const PLANS := [
	{boxer = "riposte", loop = "dodge 25, uppercut 7, right_face 12, uppercut 42"},
	{boxer = "riposte", loop = "left 110", flash = COUNTER},
	{boxer = "riposte", loop = "left 110", flash = COUNTER, sides = "lllrlrrr"},
	{boxer = "riposte", loop = "left 100", flash = "wait 18, " + FINISH, sides = LONG_ORDER},
	{
		boxer = "riposte",
		loop = "left_face 400",
		tell = "wait 15, right 235",
		flash = "wait 21, dodge 26, right_face 15, right_face 15, uppercut 400",
		sides = LONG_ORDER
	},
	{boxer = "tempo", tell = DRUM},
	{boxer = "tempo", tell = DRUM, sides = LONG_ORDER},
	{boxer = "tempo", loop = "left_face 9", tell = DRUM},
	{boxer = "tempo", flash = "wait 16, right 20"},
	{
		boxer = "tempo",
		flash = "wait 20, dodge 32, right_face 16, uppercut 11, right_face 15",
		swing = "wait 18, right 13, dodge 25, right_face 17, right_face 15, dodge 16, left 19",
		deaf = 50,
		sides = "rlllrrrlll"
	},
	{boxer = "timber", swing = "wait 19, right_face 20"},
	{
		boxer = "timber",
		loop = "block 40",
		flash = "wait 19, dodge 25, right_face 6, uppercut 20",
		swing = "wait 15, left 12, duck 32, left 17, right_face 15, uppercut 17",
		deaf = 50,
		sides = "lrr"
	},
	{boxer = "anvil", loop = "left_face 52", tell = "wait 26, " + FINISH, sides = "lrrl"},
	{boxer = "anvil", tell = COMBO, sides = LONG_ORDER},
	{boxer = "hush", loop = "left_face 22", tell = "wait 21, " + FINISH},
	{boxer = "riposte_rematch", loop = "left 62"},
	{boxer = "riposte_rematch", swing = "wait 19, left 12"},
	{boxer = "boiler", swing = "wait 25, right 14, right_face 16, right_face 22, uppercut 15"},
	{
		boxer = "tempo_rematch",
		loop = "block 40",
		tell = "wait 21, dodge 27, right_face 14, uppercut 17",
		swing = "wait 19, " + DUCK,
		deaf = 42,
		sides = "lrr"
	},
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
