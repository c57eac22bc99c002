extends "fighter_2d.gd"
## Walks to the nearest enemy, and stands still to attack. The ability's Auto Use starts the attack.

const _HUNT := preload("hunt.gd")

## The node that chooses the creature to walk to.
@export var hunt: _HUNT


func _steer() -> Vector2:
	if not is_instance_valid(hunt) or is_attacking():
		return Vector2.ZERO
	var goal := hunt.find_goal(get_attack()) as Node2D
	if goal == null:
		return Vector2.ZERO
	return global_position.direction_to(goal.global_position)
