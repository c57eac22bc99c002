class_name Tank
extends Node2D
## One tank, with its own meter and barrel, so that its aim lasts from turn to turn.

## How quickly it follows its place in the match, in each second.
const EASING := 14.0
## From the barrel's pivot to the sight's tip: at no power, and more for each point.
const SHORTEST_SIGHT := 40.0
const SIGHT_PER_POWER := 0.7
const JOLT_HEIGHT := 16.0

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
@onready var _barrel: Node2D = %Barrel
@onready var _pivot := _barrel.position


func _ready() -> void:
	(%Body as Node2D).scale.x = facing()
	_readings = _read()
	_show_aim()
	_show_health()
	wear(null)


func facing() -> float:
	return -1.0 if faces_left else 1.0


## Null is its own looks.
func wear(looks: SpriteFrames) -> void:
	_sprite.sprite_frames = looks if looks else frames
	_rest()


## Appears there at once.
func stand(place: Vector2, tilt: float) -> void:
	_lean(place, tilt, 1.0)
	reset_physics_interpolation()
	_show_health()
	_rest()


func follow(place: Vector2, tilt: float, delta: float) -> void:
	(%Dust as CPUParticles2D).emitting = absf(place.x - position.x) > 1.0
	_lean(place, tilt, 1.0 - exp(-EASING * delta))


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


## A direct hit throws it off the ground.
func jolt() -> void:
	var hop := create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	hop.set_ease(Tween.EASE_OUT)
	hop.tween_property(%Body, "position:y", -JOLT_HEIGHT, 0.12).set_trans(Tween.TRANS_QUAD)
	hop.tween_property(%Body, "position:y", 0.0, 0.4).set_trans(Tween.TRANS_BOUNCE)


## The hull leans, and the barrel keeps its angle to the horizon.
func _lean(place: Vector2, tilt: float, share: float) -> void:
	position = position.lerp(place, share)
	_sprite.rotation = lerpf(_sprite.rotation, tilt * facing(), share)
	_barrel.position = _pivot.rotated(_sprite.rotation)


func _read() -> Vector2i:
	@warning_ignore("integer_division")
	return Vector2i(meter.get_display_power() / 2, aim.get_display_angle() / 5)


func _show_aim() -> void:
	if not is_node_ready():
		return
	var tip := Vector2(SHORTEST_SIGHT + meter.power * SIGHT_PER_POWER, 0.0)
	_barrel.rotation_degrees = aim.angle
	(%Sight as Line2D).set_point_position(1, tip)
	(%Core as Line2D).set_point_position(1, tip)
	(%Tip as Node2D).position = tip
	if _readings != _read():
		_readings = _read()
		Sound.play(tick_sound)


func _show_health() -> void:
	if is_node_ready():
		(%Points as Label).text = str(stats.health)


func _on_damaged() -> void:
	Sound.play(hit_sound)
	if Settings.is_on("reduce_flashing"):
		Feel.flash(_sprite)
		_rest()
	else:
		_sprite.play(&"hit")


func _rest() -> void:
	_sprite.play(&"wreck" if stats.is_dead() else &"idle")
	_barrel.visible = not stats.is_dead()
	(%Smoke as CPUParticles2D).emitting = stats.is_dead()
	# Or the smoke of a wreck would drift on into the next round.
	(%Smoke as CPUParticles2D).visible = stats.is_dead()
