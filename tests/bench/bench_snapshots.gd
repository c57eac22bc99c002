extends "measure.gd"
## Takes the state of a creature with two statuses and puts an earlier one back, as rollback does.

const BURN := preload("res://addons/arcade_kit/samples/statuses/burn.tres")
const SLOW := preload("res://addons/arcade_kit/samples/statuses/slow.tres")
const CALLS := 5000

var heard := 0


func on_health_changed(_health: int, _regenable: int, _max: int) -> void:
	heard += 1


func by_snapshot(stats: CombatStats, other: PackedByteArray) -> void:
	for index: int in CALLS:
		var taken := stats.snapshot
		stats.snapshot = other
		other = taken


func by_state(stats: CombatStats, other: Dictionary) -> void:
	for index: int in CALLS:
		var taken := stats.get_state()
		stats.set_state(other)
		other = taken


## It swaps between two moments, so that each call changes something.
func compare(title, damage_between):
	var wizard = make("Node2D", {name = "Wizard"})
	make("CombatStats", {}, wizard)
	var stats = make("CombatStats", {auto_advance = false}, make("Node2D"))
	stats.health_changed.connect(on_health_changed)
	stats.take_hit(make("CombatHit", {statuses = [BURN, SLOW]}), wizard)
	var past = [stats.snapshot, stats.get_state()]
	stats.advance(0.5)
	stats.take_damage(damage_between)
	var present = stats.get_state()
	var times = [[], []]
	for attempt in 9:
		for side in 2:
			heard = 0
			var began = Time.get_ticks_usec()
			[by_snapshot, by_state][side].call(stats, past[side])
			times[side].append(float(Time.get_ticks_usec() - began) / CALLS)
			same([heard, stats.get_state()], [CALLS, present])
	row(title, percentile(times[0], 0.5), percentile(times[1], 0.5), "us")
	row("its size, and that of var_to_bytes", past[0].size(), var_to_bytes(past[1]).size(), "B")
	clear()


func test_snapshots():
	compare("a snapshot taken and put back, over a hit", 10)
	compare("the same over a death, which ends the statuses", 1000)
