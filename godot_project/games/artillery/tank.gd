class_name Tank
extends Node2D
## One tank, with its own meter and barrel, so that its aim lasts from turn to turn.

@export var frames: SpriteFrames
@export var faces_left := false
@export var fire_sound: AudioStream
@export var hit_sound: AudioStream
@export var tick_sound: AudioStream

## The shell that it has loaded.
var shell := 0
var _readings := Vector2i.ZERO

@onready var stats: CombatStats = %CombatStats
@onready var meter: PowerMeter = %PowerMeter
@onready var aim: BarrelAim = %BarrelAim
@onready var _sprite: AnimatedSprite2D = %Sprite


func _ready() -> void:
	_sprite.sprite_frames = frames
	(%Body as Node2D).scale.x = facing()
	_readings = _read()
	_show_aim()
	_rest()


func facing() -> float:
	return -1.0 if faces_left else 1.0


func show_turn(in_turn: bool) -> void:
	(%TurnArrow as Node2D).visible = in_turn
	(%Sight as Node2D).visible = in_turn
	if not in_turn:
		meter.direction = 0
		aim.direction = 0


func fire() -> void:
	show_turn(false)
	_sprite.play(&"fire")
	Sound.play(fire_sound, 0.05)
	Feel.impact(3.0)


func _read() -> Vector2i:
	@warning_ignore("integer_division")
	return Vector2i(meter.get_display_power() / 2, aim.get_display_angle() / 5)


func _show_aim() -> void:
	if not is_node_ready():
		return
	(%Barrel as Node2D).rotation_degrees = aim.angle
	if _readings != _read():
		_readings = _read()
		Sound.play(tick_sound)


func _on_damaged() -> void:
	_sprite.play(&"hit")
	Sound.play(hit_sound)


func _rest() -> void:
	_sprite.play(&"wreck" if stats.is_dead() else &"idle")
	(%Barrel as Node2D).visible = not stats.is_dead()
	(%Smoke as CPUParticles2D).emitting = stats.is_dead()
