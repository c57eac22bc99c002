extends "fighter_3d.gd"
## Walks to its nearest enemy, and stands still to attack. The attack starts itself, by Auto Use.

const _HUNT := preload("hunt.gd")

@export var hunt: _HUNT


func _steer() -> Vector3:
	if not is_instance_valid(hunt) or is_attacking():
		return Vector3.ZERO
	var goal := hunt.find_goal(get_attack()) as Node3D
	if goal == null:
		return Vector3.ZERO
	return (goal.global_position - global_position).slide(Vector3.UP).normalized()
