extends TestCase
## Timing for the benchmarks. They print ratios and check results, but never a time.


func _init():
	OS.low_processor_usage_mode_sleep_usec = 0


## The microseconds that each frame took, with an action that runs untimed before it.
func frame_times(count, before = func(): pass):
	var times = []
	await get_tree().physics_frame
	for frame in count:
		before.call()
		var began = Time.get_ticks_usec()
		await get_tree().physics_frame
		times.append(Time.get_ticks_usec() - began)
	return times


func mean(times):
	return times.reduce(func(sum, time): return sum + time, 0.0) / times.size()


func percentile(times, share):
	var sorted = times.duplicate()
	sorted.sort()
	return sorted[int((sorted.size() - 1) * share)]


func row(title, ours, baseline, unit):
	print(
		(
			"%-52s %8.3f %s against %8.3f %s: %5.2fx"
			% [title, ours, unit, baseline, unit, baseline / ours]
		)
	)


func clear():
	for child in get_children():
		child.free()
