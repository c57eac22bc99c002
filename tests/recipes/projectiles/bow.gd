extends Marker2D

@export var space: CombatSpace2D
@export var arrow: CombatProjectile


func shoot() -> void:
	space.fire(arrow, global_position, global_transform.x, get_parent())
