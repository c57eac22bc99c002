extends Node
## Spawns one kind of monster at an even pace, for a part of the night.

signal spawned(monster: Node2D)

const HordeCrowd := preload("crowd.gd")

@export var crowd: HordeCrowd
@export var monster: PackedScene
@export_range(0, 3600, 1, "suffix:s") var starts := 0.0
@export_range(0, 3600, 1, "suffix:s") var lasts := 60.0
@export_range(1, 10000) var count := 60
## Each monster gets this, such as more health late at night.
@export var status: CombatStatus
## On, they come also while the crowd is full, as a boss has to.
@export var ignores_limit := false

@export_storage var _seconds := 0.0
@export_storage var _sent := 0


func _physics_process(delta: float) -> void:
	_seconds += delta
	var due := ceili(count * clampf((_seconds - starts) / maxf(lasts, delta), 0.0, 1.0))
	for each: int in due - _sent:
		var new := crowd.spawn(monster, ignores_limit)
		if new and status:
			new.stats.apply_status(status)
		if new:
			spawned.emit(new)
	_sent = due
