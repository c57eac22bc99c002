extends CharacterBody2D
## Walks. Her weapons use themselves, and her dash is a status that makes her fast.

@export_range(0, 500, 1, "suffix:px/s") var speed := 115.0

@export_storage var _facing := Vector2.RIGHT

@onready var stats: CombatStats = $Stats
@onready var dash: CombatAbility = $Dash
@onready var _sprite: Sprite2D = $Sprite


func _physics_process(_delta: float) -> void:
	var heading := Input.get_vector(&"sample_left", &"sample_right", &"sample_up", &"sample_down")
	if heading:
		_facing = heading.normalized()
	velocity = (_facing if dash.is_active() else heading) * speed * stats.get_speed_factor()
	velocity += stats.get_knock_back()
	move_and_slide()
	_sprite.frame = 1 + (Engine.get_physics_frames() >> 3) % 3 if heading else 0
	_sprite.flip_h = _facing.x < 0.0
	_sprite.modulate = Color(3.0, 0.5, 0.5) if stats.is_invulnerable() else Color.WHITE
	($Trail as CPUParticles2D).emitting = dash.is_active()
