extends MeshInstance3D
## Shows where a ray went, for a moment. Its mesh is 1 m long.

@onready var _fade: Timer = $Fade


func _on_traced(from: Vector3, to: Vector3) -> void:
	if from.is_equal_approx(to):
		return
	look_at_from_position(from.lerp(to, 0.5), to)
	scale.z = from.distance_to(to)
	show()
	_fade.start()
