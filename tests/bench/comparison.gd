extends "measure.gd"
## Builds one fight twice, of the kit's classes and of a baseline's, and times both.

const CALLS := 200_000
const AFFLICTED := 2000
const HEALTH := 1_000_000_000

var heard := 0
var is_native := true


func on_health_changed(_health: int, _regenable: int, _max: int) -> void:
	heard += 1


## The kit's class or the baseline's.
func part(type, script, properties, parent = self):
	var made = ClassDB.instantiate(type) if is_native else script.new()
	for property in properties:
		made.set(property, properties[property])
	if made is Node:
		parent.add_child(made)
	return made


## The sides take turns, so that a slow spell of the computer falls on both.
func compare(title, unit, attempts, measure):
	var times = [[], []]
	for attempt in attempts:
		var results = []
		for side in 2:
			is_native = side == 0
			heard = 0
			var measured = await measure.call()
			times[side].append(measured.time)
			results.append([measured.result, heard])
			clear()
		check(
			results[0] == results[1] and heard > 0, "the sides differ: %s" % str(results).right(99)
		)
	row(title, percentile(times[0], 0.5), percentile(times[1], 0.5), unit)


## They get their statuses over a second, so that each frame has its share of the ticks.
func time_statuses(crowd, statuses, source = null):
	for frame in 60:
		await get_tree().process_frame
		for index in range(frame, crowd.size(), 60):
			for status in statuses:
				crowd[index].apply_status(status, source)
	var time = mean(await frame_times(120)) / 1000.0
	await get_tree().process_frame
	return {time = time, result = crowd.map(func(stats): return stats.health)}
