extends "fighter.gd"
## Walks, and turns his arm. The buttons use his abilities, which are set in the Inspector.

@export_storage var facing := Vector2.RIGHT

@onready var _arm: Node2D = $Arm
@onready var _swing: CombatAbility = $Arm/Swing
@onready var _roll: CombatAbility = $Roll


func _physics_process(_delta: float) -> void:
	var heading := Input.get_vector(&"sample_left", &"sample_right", &"sample_up", &"sample_down")
	walk(facing if _roll.is_active() else heading)
	if heading and not _roll.is_active() and is_multiplayer_authority():
		facing = heading.normalized()
	if not _swing.is_active():
		_arm.rotation = facing.angle()


## His own player gets his buttons, and the others see his number.
func show_player(is_online: bool) -> void:
	var is_own := is_multiplayer_authority()
	var buttons: CanvasLayer = $Buttons
	buttons.visible = is_own
	buttons.process_mode = PROCESS_MODE_INHERIT if is_own else PROCESS_MODE_DISABLED
	($Shadow/Badge as CanvasItem).visible = is_online
	($Shadow/Badge/Tag as Label).text = "You" if is_own else str(maxi(name.to_int(), 1))
