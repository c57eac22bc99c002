extends "fighter_2d.gd"
## Walks and attacks as the player says.

const _CONTROLS := preload("controls.gd")

@export var controls: _CONTROLS


func _steer() -> Vector2:
	if not is_instance_valid(controls):
		return Vector2.ZERO
	if get_attack():
		controls.use(attack)
	return controls.get_heading()
