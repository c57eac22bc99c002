extends CharacterBody2D
## What the hero and the monsters share: walking, being knocked back, and looking hurt or dead.

@export_range(0, 500, 1, "suffix:px/s") var speed := 100.0

## The Motion node sends it to the other players, with the position.
var stride := Vector2.ZERO

@onready var stats: CombatStats = $Stats
@onready var sprite: AnimatedSprite2D = $Sprite
@onready var _reactions: AnimationPlayer = $Reactions
@onready var _start := position


## On the other players' screens, it only shows the walk.
func walk(heading: Vector2) -> void:
	if is_multiplayer_authority():
		stride = heading
		velocity = heading * speed * stats.get_speed_factor() + stats.get_knock_back()
		move_and_slide()
	sprite.play(&"walk" if stride else &"idle")
	if stride.x:
		sprite.flip_h = stride.x < 0.0


func go_to_start() -> void:
	position = _start
	reset_physics_interpolation()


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
