extends "shot_range.gd"
## What shots add to the process, with their MultiMesh. Each test needs a process of its own.

const Soak := preload("../robustness/test_soak.gd")
const STEP := 10_000


func measure_memory():
	set_up(500)
	var plan = plan_shots(STEP / 10)
	fire(plan)
	await frames(5)
	var sizes = []
	var before = [Soak.megabytes(), in_flight()]
	for shots in [STEP, 9 * STEP]:
		while in_flight() < shots:
			fire(plan)
		await frames(3)
		sizes.append((Soak.megabytes() - before[0]) * 1_048_576 / (in_flight() - before[1]))
	check(in_flight() > 8 * STEP)
	print("bytes a shot, %s: %d with 10,000, and %d with 90,000" % ([dimension] + sizes))


func test_2d():
	await measure_memory()


func test_3d():
	dimension = "3D"
	await measure_memory()
