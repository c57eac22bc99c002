extends CharacterBody2D

@onready var stats: CombatStats = $CombatStats
@onready var dash: CombatAbility = $Dash


func _physics_process(_delta: float) -> void:
	if Input.is_action_just_pressed("ui_cancel"):
		dash.try_use()
	var direction := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	velocity = direction * 100.0 * stats.get_speed_factor()
	move_and_slide()
