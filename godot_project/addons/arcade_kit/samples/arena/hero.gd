extends "fighter.gd"
## Walks, and turns his arm. The buttons use his abilities, which are set in the Inspector.

@export_storage var facing := Vector2.RIGHT

@onready var _arm: Node2D = $Arm
@onready var _swing: CombatAbility = $Arm/Swing
@onready var _roll: CombatAbility = $Roll


func _physics_process(_delta: float) -> void:
	var heading := Input.get_vector(&"sample_left", &"sample_right", &"sample_up", &"sample_down")
	walk(facing if _roll.is_active() else heading)
	if heading and not _roll.is_active():
		facing = heading.normalized()
	if not _swing.is_active():
		_arm.rotation = facing.angle()
