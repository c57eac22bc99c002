extends "fighter_2d.gd"
## A fighter that walks and attacks with the player's input.

const _CONTROLS := preload("controls.gd")

## The node that reads the player's input.
@export var controls: _CONTROLS


func _steer() -> Vector2:
	if not is_instance_valid(controls):
		return Vector2.ZERO
	if get_attack():
		controls.use(attack)
	return controls.get_heading()
