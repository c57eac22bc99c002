extends CombatHitbox2D
## Flies straight on. It goes when it is spent, or by a signal when it meets a wall.

@export_range(0, 1000, 1, "suffix:px/s") var speed := 380.0


func _physics_process(delta: float) -> void:
	position += transform.x * speed * delta
