class_name Missile
extends CombatHitbox2D
## Flies straight until it meets the hero or a wall.

@export_range(0, 1000, 1, "suffix:px/s") var speed := 200.0
@export_range(0, 10, 0.1, "suffix:s") var lifetime := 2.5
@export var spark_scene: PackedScene


func _physics_process(delta: float) -> void:
	position.x += speed * delta
	lifetime -= delta
	if lifetime <= 0.0:
		queue_free()


func launch(direction: float) -> void:
	speed *= direction
	(%Sprite as AnimatedSprite2D).flip_h = direction < 0.0


func _burst() -> void:
	Feel.spawn(spark_scene, self)
	queue_free()
