extends TestCase

const QuickLadder := preload("quick_ladder.gd")


## The long run tries every tenth degree with every fifth point of power.
func test_no_fixed_shot_climbs_the_normal_ladder():
	var quick = QuickLadder.new()
	add_child(quick)
	var seeds = 5 if long else 1
	for angle in range(20, 71, 10) if long else [35, 55]:
		for power in range(50, 101, 5) if long else [60, 72]:
			var bot_name = "fixed_%d_%d" % [angle, power]
			for seed_value in seeds:
				check(not quick.play(bot_name, "normal", seed_value + 1), bot_name)
	check(quick.play("skilled", "easy", 1), "no bot can win this way")
