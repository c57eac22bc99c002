class_name Gardener
extends CharacterBody2D
## The player: walks, sprints, and stands still for a moment to work.

@export_range(0, 400, 1, "suffix:px/s") var walk_speed := 96.0
@export_range(0, 2, 0.01, "suffix:s") var work_seconds := 0.28
@export var hurt_sound: AudioStream
@export var exhausted_sound: AudioStream

var _facing := "down"
var _working := 0.0

@onready var stats: CombatStats = %CombatStats
@onready var _sprite: AnimatedSprite2D = %Sprite


func _physics_process(delta: float) -> void:
	_working -= delta
	var heading := Input.get_vector(&"garden_left", &"garden_right", &"garden_up", &"garden_down")
	if is_busy():
		heading = Vector2.ZERO
	stats.sprint_held = Input.is_action_pressed(&"garden_sprint") and heading != Vector2.ZERO
	velocity = heading * walk_speed * stats.get_speed_factor()
	move_and_slide()
	(%Dust as CPUParticles2D).emitting = stats.is_sprinting()
	if not is_busy():
		_animate(heading)


func is_busy() -> bool:
	return _working > 0.0 or stats.is_dead()


func work() -> void:
	_working = work_seconds
	_sprite.stop()
	_sprite.play(&"work")


func _animate(heading: Vector2) -> void:
	if heading != Vector2.ZERO:
		var upright := absf(heading.y) > absf(heading.x) + 0.1
		_facing = ("up" if heading.y < 0.0 else "down") if upright else "side"
		_sprite.flip_h = not upright and heading.x < 0.0
	var gait := "walk_" if heading != Vector2.ZERO else "idle_"
	_sprite.play(gait + _facing, stats.get_speed_factor())


func _on_damaged() -> void:
	Sound.play(hurt_sound, 0.1)
	Feel.flash(_sprite)


func _on_exhausted() -> void:
	Sound.play(exhausted_sound)
