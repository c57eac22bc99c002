extends "walker.gd"

var facing := Vector3.RIGHT

@onready var _moves: AnimationPlayer = $Moves


func _physics_process(_delta: float) -> void:
	var lean := Input.get_vector(&"sample_left", &"sample_right", &"sample_up", &"sample_down")
	var heading := Vector3(lean.x, 0.0, lean.y)
	stats.sprint_held = Input.is_action_pressed(&"sample_dash") and heading != Vector3.ZERO
	walk(heading)
	if heading:
		facing = heading


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"sample_attack") and not stats.is_dead():
		($Arm as Node3D).rotation.y = atan2(-facing.z, facing.x)
		_moves.play(&"swing")
