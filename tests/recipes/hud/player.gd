extends CharacterBody2D

const SPEED := 150.0

@onready var stats: CombatStats = $CombatStats


func _physics_process(_delta: float) -> void:
	var direction := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	stats.sprint_held = Input.is_action_pressed("sprint") and direction != Vector2.ZERO
	velocity = direction * SPEED * stats.get_speed_factor()
	move_and_slide()
