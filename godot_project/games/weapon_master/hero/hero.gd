class_name Hero
extends CharacterBody2D
## The player: runs, jumps and takes hits. His Arm swings the weapons.

@export var rack: WeaponRack
@export var lives: Lives
@export_group("Movement")
@export_range(0, 600, 1, "suffix:px/s") var run_speed := 190.0
@export_range(0, 5000, 1, "suffix:px/s²") var acceleration := 2200.0
@export_range(0, 1500, 1, "suffix:px/s") var jump_speed := 560.0
## Letting go of jump keeps this share of the upward speed.
@export_range(0, 1) var jump_cut := 0.6
## A jump pressed this long before landing still happens.
@export_range(0, 0.5, 0.01, "suffix:s") var jump_buffer := 0.12
## A jump pressed this long after leaving a ledge still happens.
@export_range(0, 0.5, 0.01, "suffix:s") var ledge_grace := 0.1
@export_group("Harm")
@export var knock_back := Vector2(230, -220)
@export_range(0, 2, 0.01, "suffix:s") var stagger_seconds := 0.22
@export_range(0, 9999, 1, "suffix:hp") var pit_damage := 800
## How long he stands after climbing out of a pit, so that a held key does not drop him back in.
@export_range(0, 2, 0.01, "suffix:s") var pit_daze := 0.7
## By moment: jump, land, hurt and die.
@export var sounds: Dictionary[String, AudioStream] = {}

var facing := 1.0
var _jump_wanted := 0.0
var _grace := 0.0
var _staggered := 0.0
var _celebrating := false
var _footing := Vector2.ZERO
var _pit_depth := INF

@onready var stats: CombatStats = %CombatStats
@onready var numbers: DamageNumbers = %Numbers
@onready var _sprite: AnimatedSprite2D = %Sprite
@onready var _arm: Arm = %Arm


func _physics_process(delta: float) -> void:
	_staggered -= delta
	_grace = ledge_grace if is_on_floor() else _grace - delta
	_jump_wanted = (
		jump_buffer if Input.is_action_just_pressed(&"hero_jump") else _jump_wanted - delta
	)
	var heading := signf(Input.get_axis(&"hero_left", &"hero_right")) if can_act() else 0.0
	if heading:
		facing = heading
	if _staggered <= 0.0:
		velocity.x = move_toward(velocity.x, heading * run_speed, acceleration * delta)
	velocity += get_gravity() * delta
	_jump()
	var falling := velocity.y
	move_and_slide()
	if is_on_floor() and falling > jump_speed / 2.0:
		Sound.play(sounds["land"])
	_mind_the_pits()
	_animate(heading)


func can_act() -> bool:
	return _staggered <= 0.0 and not _celebrating and not stats.is_dead()


## Where monsters can hit him.
func hurt_box() -> Rect2:
	var shape: CollisionShape2D = %Shape
	return shape.global_transform * shape.shape.get_rect()


func enter(bounds: Rect2, place: Vector2) -> void:
	_footing = place
	_pit_depth = bounds.end.y + 80.0
	var camera: Camera2D = %Camera
	camera.limit_left = int(bounds.position.x)
	camera.limit_right = int(bounds.end.x)
	camera.limit_bottom = int(bounds.end.y)
	_teleport(place)
	# In this order: the camera has now seen the new place, and must not glide there.
	camera.reset_smoothing()
	camera.reset_physics_interpolation()


func celebrate() -> void:
	_celebrating = true
	stats.make_invulnerable(INF)


func _teleport(place: Vector2) -> void:
	global_position = place
	velocity = Vector2.ZERO
	reset_physics_interpolation()


func _jump() -> void:
	if _jump_wanted > 0.0 and _grace > 0.0 and can_act():
		velocity.y = -jump_speed
		_jump_wanted = 0.0
		_grace = 0.0
		Sound.play(sounds["jump"])
	elif Input.is_action_just_released(&"hero_jump") and velocity.y < 0.0:
		velocity.y *= jump_cut


func _mind_the_pits() -> void:
	var firm := func(side: float) -> bool:
		return test_move(transform.translated(Vector2(side, -1.0)), Vector2.DOWN * 4.0)
	if is_on_floor() and firm.call(-56.0) and firm.call(56.0):
		_footing = global_position
	if global_position.y > _pit_depth and not stats.is_dead():
		_teleport(_footing)
		_staggered = pit_daze
		stats.take_damage(pit_damage)


func _animate(heading: float) -> void:
	(%Body as Node2D).scale.x = facing
	_arm.visible = not stats.is_dead()
	(%Body as Node2D).modulate.a = 0.55 if stats.is_invulnerable() and not _celebrating else 1.0
	var pose := &"run" if heading else &"idle"
	if not can_act():
		pose = &"die" if stats.is_dead() else &"victory" if _celebrating else &"hurt"
	elif not is_on_floor():
		pose = &"jump" if velocity.y < 0.0 else &"fall"
	elif _arm.is_swinging():
		pose = &"attack"
	if _sprite.animation != pose:
		_sprite.play(pose)


func _on_damaged(_amount: int, source: Variant, _critical: bool) -> void:
	if source is Node2D:
		var away := 1.0 if global_position.x >= (source as Node2D).global_position.x else -1.0
		velocity = knock_back * Vector2(away, 1.0)
		_staggered = stagger_seconds
	Sound.play(sounds["die" if stats.is_dead() else "hurt"])
	Feel.flash(_sprite)
	Feel.impact(7.0, 5)
