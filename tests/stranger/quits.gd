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
	WorkerThreadPool.wait_for_group_task_completion(WorkerThreadPool.add_group_task(work, 50))
	root.add_child(GameClock.new())
	await physics_frame
	quit()
