extends CharacterBody3D
## What the runner and the guard share: walking, and looking dead.

@export_range(0, 20, 0.1, "suffix:m/s") var speed := 3.0

@onready var stats: CombatStats = $Stats
@onready var sprite: AnimatedSprite3D = $Sprite


func walk(heading: Vector3) -> void:
	velocity = heading * speed * stats.get_speed_factor()
	move_and_slide()
	sprite.play(&"walk" if heading else &"idle", stats.get_speed_factor())
	if heading.x:
		sprite.flip_h = heading.x < 0.0


# Not on died, which loading a game does not emit.
func _on_health_changed() -> void:
	var is_dead := stats.is_dead()
	sprite.visible = not is_dead
	($Shadow as Node3D).visible = not is_dead
	set_physics_process(not is_dead)
	for shape: Node in find_children("*", "CollisionShape3D"):
		shape.set_deferred(&"disabled", is_dead)
