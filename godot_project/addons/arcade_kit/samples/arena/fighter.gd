extends CharacterBody2D
## What the hero and the monsters share: walking, being knocked back, and looking hurt or dead.

const FRICTION := 900.0

@export_range(0, 500, 1, "suffix:px/s") var speed := 100.0

var _push := Vector2.ZERO

@onready var stats: CombatStats = $Stats
@onready var sprite: AnimatedSprite2D = $Sprite
@onready var _reactions: AnimationPlayer = $Reactions


func walk(heading: Vector2, delta: float) -> void:
	velocity = heading * speed * stats.get_speed_factor() + _push
	_push = _push.move_toward(Vector2.ZERO, FRICTION * delta)
	move_and_slide()
	sprite.play(&"walk" if heading else &"idle")
	if heading.x:
		sprite.flip_h = heading.x < 0.0


## After loading.
func stand_at(place: Vector2) -> void:
	position = place
	_push = Vector2.ZERO
	reset_physics_interpolation()


func _on_hit_taken(hit: CombatHit, _lost: int, source: Variant) -> void:
	if hit.heals or hit.lasting:
		return
	_reactions.play(&"flinch")
	if source is Node2D:
		_push = (source as Node2D).global_position.direction_to(global_position) * hit.knock_back


# Not on died, which loading a game does not emit.
func _on_health_changed() -> void:
	var is_dead := stats.is_dead()
	for part: Node in [sprite, $Shadow]:
		(part as CanvasItem).visible = not is_dead
	set_physics_process(not is_dead)
	for shape: Node in find_children("*", "CollisionShape2D"):
		shape.set_deferred(&"disabled", is_dead)
