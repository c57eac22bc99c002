extends RefCounted
## The baseline for shots: a hitbox and a script for each, as Godot's tutorials teach. In the
## benchmark its shots go so few pixels in a frame that it misses almost nothing.

const Combat := preload("script_combat.gd")


class Hurtbox2D:
	extends Area2D
	var stats: Combat.Stats


class Hurtbox3D:
	extends Area3D
	var stats: Combat.Stats


class Shot2D:
	extends Area2D
	var hit: Combat.Hit
	var attacker: Combat.Stats
	var velocity: Vector2
	var seconds := 0.0

	func _ready() -> void:
		area_entered.connect(_on_area_entered)
		body_entered.connect(_on_body_entered)

	func _physics_process(delta: float) -> void:
		position += velocity * delta
		seconds -= delta
		if seconds < 0.001:
			queue_free()

	func _on_area_entered(area: Area2D) -> void:
		if area is Hurtbox2D and not is_queued_for_deletion():
			(area as Hurtbox2D).stats.take_hit(hit, attacker)
			queue_free()

	func _on_body_entered(_body: Node2D) -> void:
		queue_free()


class Shot3D:
	extends Area3D
	var hit: Combat.Hit
	var attacker: Combat.Stats
	var velocity: Vector3
	var seconds := 0.0

	func _ready() -> void:
		area_entered.connect(_on_area_entered)
		body_entered.connect(_on_body_entered)

	func _physics_process(delta: float) -> void:
		position += velocity * delta
		seconds -= delta
		if seconds < 0.001:
			queue_free()

	func _on_area_entered(area: Area3D) -> void:
		if area is Hurtbox3D and not is_queued_for_deletion():
			(area as Hurtbox3D).stats.take_hit(hit, attacker)
			queue_free()

	func _on_body_entered(_body: Node3D) -> void:
		queue_free()


## A shot made of the kit's hitbox.
class Bolt2D:
	extends CombatHitbox2D
	var velocity: Vector2

	func _physics_process(delta: float) -> void:
		position += velocity * delta


class Bolt3D:
	extends CombatHitbox3D
	var velocity: Vector3

	func _physics_process(delta: float) -> void:
		position += velocity * delta
