extends "fighter_3d.gd"
## A fighter that walks and attacks with the player's input.

const _CONTROLS := preload("controls.gd")

## The node that reads the player's input.
@export var controls: _CONTROLS


func _steer() -> Vector3:
	if not is_instance_valid(controls):
		return Vector3.ZERO
	if get_attack():
		controls.use(attack)
	var steering := controls.get_heading()
	var camera := get_viewport().get_camera_3d()
	# Right on the stick is right on the screen, whichever way the camera looks.
	var right := camera.global_basis.x.slide(Vector3.UP).normalized() if camera else Vector3.RIGHT
	return right * steering.x + right.cross(Vector3.UP) * steering.y
