extends TestCase
## Meters and barrels for bows and golf, and where a tank's health is.


func test_a_meter_bounces_or_wraps_in_real_frames():
	var steady = {rate = 1.0, start_speed = 10.0, acceleration = 0.0, direction = 1}
	await get_tree().physics_frame
	var meters = ["stop", "bounce", "wrap"].map(
		func(mode): return make("PowerMeter", steady.merged({end_mode = mode}))
	)
	for frame in 75:
		await get_tree().physics_frame
	same(meters.map(func(meter): return meter.get_display_power()), [100, 75, 25])
	await refused(meters[0].set.bind("end_mode", "loop"), ["PowerMeter", "end_mode", "bounce"])


func test_the_seconds_to_full_count_down_during_a_hold():
	var meter = make("PowerMeter", {auto_advance = false})
	near(meter.get_seconds_to_full(), 4.292, 1e-3)
	meter.direction = 1
	meter.advance(2.0)
	near(meter.get_seconds_to_full(), 2.292, 1e-3)


func test_a_barrels_limits_load_in_any_order_and_then_hold():
	for values in [{angle = 30.0, max_angle = 45.0}, {max_angle = 45.0, angle = 30.0}]:
		same(make("BarrelAim", values).angle, 30.0)
	var aim = make("BarrelAim", {min_angle = -90.0, direction = -1})
	aim.advance(9.0)
	same(aim.get_display_angle(), 90)
	var heard = listen(aim, ["angle_changed"])
	aim.min_angle = -10.0
	aim.min_angle = -90.0
	same(heard, [["angle_changed", -10.0]])


func test_a_tank_whose_stats_are_freed_as_they_die_loses_the_round():
	var stats = make("CombatStats")
	stats.died.connect(stats.queue_free)
	var bomb = make("ArtilleryShell", {damage = 999, splash_radius = 400.0})
	var duel = make("ArtilleryMatch", {left_stats = stats, shells = [bomb]})
	var heard = listen(duel, ["round_ended"])
	duel.start()
	duel.fire(-70.0, 0.0)
	await until(heard.size)
	same([heard, is_instance_valid(stats)], [[["round_ended", 1]], false])


func test_a_ladder_refuses_to_start_without_rivals_and_to_price_a_strangers_shell():
	var ladder = make("ArtilleryLadder", {duel = make("ArtilleryMatch")})
	await refused(ladder.start, ["ArtilleryLadder", "rivals"])
	await refused(ladder.buy.bind(make("ArtilleryShell")), ["ArtilleryLadder", "shell", "duel's"])
	same(ladder.phase, "ready")
