extends Node2D
## Hurts the hero through its Hitbox. Its Cycle, if it has one, moves that and switches it.

## How far into its cycle it begins, so that a row of traps can take turns.
@export_range(0, 10, 0.1, "suffix:s") var head_start := 0.0

@onready var hitbox: CombatHitbox2D = %Hitbox


func _ready() -> void:
	var cycle := get_node_or_null(^"Cycle") as AnimationPlayer
	if cycle:
		cycle.play(&"cycle")
		cycle.seek(head_start, true)
		reset_physics_interpolation()
