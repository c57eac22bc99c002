extends CharacterBody2D
## What the hero and the monsters share: walking, being knocked back, and looking hurt or dead.

@export_range(0, 500, 1, "suffix:px/s") var speed := 100.0

@onready var stats: CombatStats = $Stats
@onready var sprite: AnimatedSprite2D = $Sprite
@onready var _reactions: AnimationPlayer = $Reactions


func walk(heading: Vector2) -> void:
	velocity = heading * speed * stats.get_speed_factor() + stats.get_knock_back()
	move_and_slide()
	sprite.play(&"walk" if heading else &"idle")
	if heading.x:
		sprite.flip_h = heading.x < 0.0


func _on_hit_taken(hit: CombatHit, _lost: int, _source: Variant) -> void:
	if not hit.heals and not hit.lasting:
		_reactions.play(&"flinch")


# Not on died, which loading a game does not emit.
func _on_health_changed() -> void:
	var is_dead := stats.is_dead()
	for part: Node in [sprite, $Shadow]:
		(part as CanvasItem).visible = not is_dead
	set_physics_process(not is_dead)
	for shape: Node in find_children("*", "CollisionShape2D"):
		shape.set_deferred(&"disabled", is_dead)
