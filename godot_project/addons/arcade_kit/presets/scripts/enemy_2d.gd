extends "fighter_2d.gd"
## Walks to its nearest enemy, and stands still to attack. The attack starts itself, by Auto Use.

const _HUNT := preload("hunt.gd")

@export var hunt: _HUNT


func _steer() -> Vector2:
	if not is_instance_valid(hunt) or is_attacking():
		return Vector2.ZERO
	var goal := hunt.find_goal(get_attack()) as Node2D
	if goal == null:
		return Vector2.ZERO
	return global_position.direction_to(goal.global_position)
