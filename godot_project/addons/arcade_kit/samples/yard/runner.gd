extends "walker.gd"
## Walks, and turns his arm. The buttons use his abilities, which are set in the Inspector.

@export_storage var facing := Vector3.RIGHT


func _physics_process(_delta: float) -> void:
	var lean := Input.get_vector(&"sample_left", &"sample_right", &"sample_up", &"sample_down")
	var heading := Vector3(lean.x, 0.0, lean.y)
	stats.sprint_held = Input.is_action_pressed(&"sample_dash") and heading != Vector3.ZERO
	walk(heading)
	if heading:
		facing = heading
	if not ($Swing as CombatAbility).is_active():
		($Arm as Node3D).rotation.y = atan2(-facing.z, facing.x)
