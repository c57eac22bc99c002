extends "walker.gd"
## Walks at its prey, also through the cloud. Its Touch does the harm.

@export var prey: Node3D
@export_range(0, 50, 0.1, "suffix:m") var sight := 5.0
@export_range(0, 5, 0.1, "suffix:m") var stop_at := 0.8


func _physics_process(_delta: float) -> void:
	var way := prey.global_position - global_position
	var has_noticed := way.length() < sight or stats.get_health_ratio() < 1.0
	var is_hunting := has_noticed and prey.is_physics_processing() and way.length() > stop_at
	walk(way.normalized() if is_hunting else Vector3.ZERO)
