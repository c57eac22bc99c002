extends SceneTree
## Quits with the kit's objects still held, and with workers that have used it.

static var kept = Weapon.new()


func _initialize():
	Engine.set_meta("weapon", Weapon.new())
	OS.set_meta("rack", [{sword = preload("sword.tres")}])
	var work = func(_index):
		var stats = CombatStats.new()
		stats.take_damage(1)
		stats.free()
	# High priority: Godot 4.6 can hang if it quits while a spare low-priority task is queued.
	var group = WorkerThreadPool.add_group_task(work, 50, -1, true)
	WorkerThreadPool.wait_for_group_task_completion(group)
	root.add_child(GameClock.new())
	await physics_frame
	quit()
