extends "../samples/horde_case.gd"
## The frame of the horde sample, as a bot plays it, in the frames that have a full crowd.

var times = []
var last := 0
var is_bots_frame := false


func _init():
	OS.low_processor_usage_mode_sleep_usec = 0


func _process(_delta):
	var now = Time.get_ticks_usec()
	if is_instance_valid(crowd) and crowd.monsters.size() >= 950:
		if not is_bots_frame and not get_tree().paused:
			times.append((now - last) / 1000.0)
	is_bots_frame = false
	last = now


func walk(night):
	is_bots_frame = true
	Bot.walk(night)


func test_a_night():
	await play_night(walk)
	times.sort()
	check(times.size() > 100, "only %d frames had a full crowd" % times.size())
	var figures = [times[times.size() / 2], times[times.size() * 99 / 100], summary()]
	print("the horde with 950 monsters or more: median %.2f ms, 99%% %.2f ms (%s)" % figures)
