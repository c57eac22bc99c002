extends "fighter_3d.gd"
## Walks to the nearest enemy, and stands still to attack. The ability's Auto Use starts the attack.

const _HUNT := preload("hunt.gd")

## The node that chooses the creature to walk to.
@export var hunt: _HUNT


func _steer() -> Vector3:
	if not is_instance_valid(hunt) or is_attacking():
		return Vector3.ZERO
	var goal := hunt.find_goal(get_attack()) as Node3D
	if goal == null:
		return Vector3.ZERO
	return (goal.global_position - global_position).slide(Vector3.UP).normalized()
