extends "measure.gd"

const Baseline := preload("script_stats.gd")
const CALLS := 200_000
const CROWD := 10_000

var heard := 0


func on_health_changed(_health: int, _regenable: int, _max: int) -> void:
	heard += 1


func test_take_damage():
	var ours: CombatStats = make("CombatStats", {max_health = 1_000_000_000})
	var theirs := Baseline.new()
	theirs.max_health = ours.max_health
	theirs.health = ours.health
	ours.health_changed.connect(on_health_changed)
	theirs.health_changed.connect(on_health_changed)
	var times = [[], []]
	for attempt in 9:
		var began := Time.get_ticks_usec()
		for index: int in CALLS:
			ours.take_damage(8)
		var between := Time.get_ticks_usec()
		for index: int in CALLS:
			theirs.take_damage(8)
		times[0].append(float(between - began) / CALLS)
		times[1].append(float(Time.get_ticks_usec() - between) / CALLS)
	row("take_damage, one listener", percentile(times[0], 0.5), percentile(times[1], 0.5), "us")
	same(
		[ours.health, ours.regenable_health, heard],
		[theirs.health, theirs.regenable_health, CALLS * 18]
	)
	theirs.free()


## Returns the median frame in milliseconds, and what the crowd and its bars came to.
func crowd(native):
	await get_tree().physics_frame
	var total = []
	for index in CROWD:
		var stats = CombatStats.new() if native else Baseline.new()
		stats.sprint_held = index % 2 == 0
		stats.stamina = 500 if stats.sprint_held else 10
		add_child(stats)
		total.append(stats.get.bind("stamina"))
		if index < 100:
			var bar = (
				make("PlayerStaminaBar", {stats = stats})
				if native
				else make("ProgressBar", {step = 0.0})
			)
			if not native:
				stats.stamina_changed.connect(
					func(stamina: int, _max: int) -> void: bar.value = stamina / 5.0
				)
			total.append(bar.get_value)
	var times = await frame_times(60)
	await get_tree().process_frame
	var values = total.map(func(read): return read.call())
	clear()
	return [percentile(times, 0.5) / 1000.0, values]


## In turns, so that a slow spell of the computer falls on both.
func test_a_busy_crowd():
	var times = [[], []]
	for attempt in 9:
		var ours = await crowd(true)
		var theirs = await crowd(false)
		times[0].append(ours[0])
		times[1].append(theirs[0])
		var agrees = func(index): return absf(ours[1][index] - theirs[1][index]) <= 2
		check(range(ours[1].size()).all(agrees), "within a tick")
	var medians = times.map(percentile.bind(0.5))
	row("10,000 CombatStats on the move, 100 with bars", medians[0], medians[1], "ms")


func test_an_idle_crowd():
	make("GameClock").free()
	var empty = percentile(await frame_times(2000), 0.5)
	for index in CROWD:
		make("CombatStats")
		make("PowerMeter")
		make("CombatPool")
		make("CombatAbility")
	make("CombatSpace2D")
	make("CombatSpace3D")
	var idle = percentile(await frame_times(2000), 0.5)
	print(
		(
			"10,000 idle stats, pools, abilities and PowerMeters: %d us a frame, an empty scene %d us"
			% [idle, empty]
		)
	)
	same(Performance.get_custom_monitor("Arcade Kit/Busy nodes"), 0)
