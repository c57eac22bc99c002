extends "measure.gd"
## Plants and creatures all in one spot. Each test needs a process of its own, for its memory.

const Soak := preload("../robustness/test_soak.gd")


## Returns a line of figures, and a creature's health.
func heap_up(count):
	var before = Soak.megabytes()
	var clock = make("GameClock", {auto_advance = false})
	var animal
	for index in count:
		make("PlantAreaOfEffect", {effect_type = "poison"}, make("Node2D"))
		animal = make("CombatStats", {kind = "animal", max_health = 99_999}, make("Node2D"))
	var times = await frame_times(12)
	for pulse in 3:
		var began = Time.get_ticks_usec()
		clock.advance_minutes(5)
		times.append(Time.get_ticks_usec() - began)
	var figures = [count, Soak.megabytes("VmHWM") - before, times.max() / 1000.0]
	return ["%d of each in one spot: %d MB at the peak, worst frame %d ms" % figures, animal.health]


func test_a_thousand():
	var result = await heap_up(1000)
	print(result[0])
	same(result[1], 99_999 - 3 * 5000)


## Only the first 200 plants are within the limit.
func test_ten_thousand():
	var result = []
	await refused(func(): result.assign(await heap_up(10_000)), ["2000000"])
	print(result[0])
	same(result[1], 99_999 - 3 * 1000)
