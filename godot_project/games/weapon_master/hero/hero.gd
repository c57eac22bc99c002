class_name Hero
extends CharacterBody2D
## The player: runs, jumps and takes hits. His Arm swings the weapons, and his Roll rolls.

## A blow caught him in mid-swing.
signal caught

const Callout := preload("../hud/callout.gd")
const Camera := preload("camera.gd")
const Roll := preload("roll.gd")
const Slots := preload("res://arcade/slots.gd")
## He needs this much ground on both sides to be put back on it.
const FIRM_GROUND := 40.0
## He notes a new footing after walking this far.
const FOOTING_STRIDE := 20.0
const PIT_DEPTH := 60.0
const LUNGE_SECONDS := 0.14

@export var rack: WeaponRack
@export var loadout: CombatLoadout
@export var lives: Lives
@export_group("Movement")
@export_range(0, 600, 1, "suffix:px/s") var run_speed := 190.0
@export_range(0, 5000, 1, "suffix:px/s²") var acceleration := 2200.0
## The share of his speed that he keeps during a swing on the ground.
@export_range(0, 1) var swing_speed := 0.35
@export_range(0, 1500, 1, "suffix:px/s") var jump_speed := 560.0
## Letting go of jump keeps this share of the upward speed. Not so on a touch screen, where the
## thumb must leave the button to attack.
@export_range(0, 1) var jump_cut := 0.6
## A jump pressed this long before landing still happens.
@export_range(0, 0.5, 0.01, "suffix:s") var jump_buffer := 0.12
## A jump pressed this long after leaving a ledge still happens.
@export_range(0, 0.5, 0.01, "suffix:s") var ledge_grace := 0.1
@export_group("Abilities")
## He has it while he cannot act. Its tag blocks his abilities.
@export var helpless: CombatStatus
## He has it from a roll in the air until he lands. Its tag blocks his Dodge.
@export var rolled_in_air: CombatStatus
@export_group("Harm")
## Multiplies a blow that catches him in mid-swing, so that trading blows does not pay.
@export_range(1, 5, 0.05, "suffix:x") var caught_factor := 1.75
## He has it in mid-swing, when less of a wound can be won back.
@export var exposed: CombatStatus
@export var knock_back := Vector2(230, -220)
@export_range(0, 2, 0.01, "suffix:s") var stagger_seconds := 0.22
@export_range(0, 9999, 1, "suffix:hp") var pit_damage := 800
## How long he stands after climbing out of a pit, so that a held key does not drop him back in.
@export_range(0, 2, 0.01, "suffix:s") var pit_daze := 0.7
## By moment: jump, land, hurt and die.
@export var sounds: Dictionary[String, AudioStream] = {}

## The last safe place on which he stood.
@export_storage var footing := Vector2.ZERO

var facing := 1.0
## He stands still for an entrance or a door.
var is_held := false
## The height of the last ground under his feet.
var ground_level := 0.0
var _jump_wanted := 0.0
var _may_cut_jump := false
var _grace := 0.0
var _staggered := 0.0
var _lunging := 0.0
var _sheltered := 0.0
var _celebrating := false
var _pit_depth := INF

@onready var stats: CombatStats = %CombatStats
@onready var numbers: DamageNumbers = %Numbers
@onready var hurtbox: CombatHurtbox2D = %Hurtbox
@onready var camera: Camera = %Camera
@onready var dodge: CombatAbility = %Dodge
@onready var roll: Roll = %Roll
@onready var throw: CombatAbility = %Throw
@onready var _hand: Node2D = %Hand
@onready var _sprite: AnimatedSprite2D = %Sprite
@onready var _body: Node2D = %Body
@onready var _arm: Arm = %Arm


func _ready() -> void:
	Slots.report_empty(self, [&"sounds"])


func _physics_process(delta: float) -> void:
	_staggered -= delta
	_lunging -= delta
	_sheltered -= delta
	_grace = ledge_grace if is_on_floor() else _grace - delta
	_jump_wanted = (
		jump_buffer if Input.is_action_just_pressed(&"hero_jump") else _jump_wanted - delta
	)
	var heading := wanted_heading() if can_act() else 0.0
	turn_to(heading)
	if _staggered <= 0.0 and _lunging <= 0.0:
		velocity.x = move_toward(velocity.x, heading * _top_speed(), acceleration * delta)
	velocity += get_gravity() * delta
	if dodge.is_active():
		roll.rush()
	_jump()
	var falling := velocity.y
	move_and_slide()
	if is_on_floor() and falling > jump_speed / 2.0:
		Sound.play(sounds["land"])
	hurtbox.multiplier = caught_factor if _arm.is_swinging() else 1.0
	_keep_status(exposed, _arm.is_swinging())
	_mind_the_pits()
	_block_abilities()
	_animate(heading)


func can_act() -> bool:
	return not _is_helpless() and not dodge.is_active()


func wanted_heading() -> float:
	return signf(Input.get_axis(&"hero_left", &"hero_right"))


## With 0 he faces as before.
func turn_to(heading: float) -> void:
	if heading:
		facing = signf(heading)


## Where monsters can hit him.
func hurt_box() -> Rect2:
	var shape: CollisionShape2D = %Shape
	return shape.global_transform * shape.shape.get_rect()


func enter(bounds: Rect2, place: Vector2) -> void:
	footing = place
	ground_level = place.y
	_pit_depth = bounds.end.y + PIT_DEPTH
	_teleport(place)
	(%Shots as CombatSpace2D).clear()
	camera.cut_to(bounds)


## [param speed] is as he faces right. An axis at 0 stays as it is.
func lunge(speed: Vector2) -> void:
	if speed.x:
		velocity.x = speed.x * facing
		_lunging = LUNGE_SECONDS
	if speed.y:
		# An attack on the way up takes no height from the jump.
		velocity.y = speed.y if speed.y > 0.0 else minf(velocity.y, speed.y)


func bounce(speed: float) -> void:
	velocity.y = -speed
	roll.is_in_air = false
	_may_cut_jump = false
	_jump_wanted = 0.0


## Keeps him from harm without the fading that follows a hit.
func shelter(seconds: float) -> void:
	_sheltered = seconds
	stats.make_invulnerable(seconds)


func celebrate() -> void:
	_celebrating = true
	shelter(INF)


func _is_helpless() -> bool:
	return _staggered > 0.0 or _celebrating or is_held or stats.is_dead()


func _block_abilities() -> void:
	roll.is_in_air = roll.is_in_air and not is_on_floor()
	_keep_status(helpless, _is_helpless() and not stats.is_dead())
	_keep_status(rolled_in_air, roll.is_in_air and not dodge.is_active())


func _keep_status(status: CombatStatus, is_wanted: bool) -> void:
	if is_wanted == (stats.get_stacks(status.id) > 0):
		return
	if is_wanted:
		stats.apply_status(status)
	else:
		stats.remove_status(status.id)


func _top_speed() -> float:
	var is_slowed := _arm.is_committed() and is_on_floor()
	return run_speed * stats.get_speed_factor() * (swing_speed if is_slowed else 1.0)


func _teleport(place: Vector2) -> void:
	global_position = place
	velocity = Vector2.ZERO
	reset_physics_interpolation()


func _jump() -> void:
	if _jump_wanted > 0.0 and _grace > 0.0 and can_act():
		velocity.y = minf(velocity.y, -jump_speed)
		_jump_wanted = 0.0
		_grace = 0.0
		_may_cut_jump = Settings.device != Bindings.Device.TOUCH
		Sound.play(sounds["jump"])
	elif _may_cut_jump and Input.is_action_just_released(&"hero_jump") and velocity.y < 0.0:
		velocity.y *= jump_cut


func _mind_the_pits() -> void:
	if is_on_floor():
		ground_level = global_position.y
		var is_due := global_position.distance_to(footing) > FOOTING_STRIDE
		# While nothing can hurt him, he may be standing in a trap.
		var is_hurtable := not stats.is_invulnerable() and not dodge.is_active()
		if is_due and is_hurtable and _is_firm(-1.0) and _is_firm(1.0):
			footing = global_position
	if global_position.y > _pit_depth and not stats.is_dead():
		_teleport(footing)
		_staggered = pit_daze
		stats.cleanse(&"rolling")
		stats.take_damage(pit_damage)


func _is_firm(side: float) -> bool:
	return test_move(transform.translated(Vector2(side * FIRM_GROUND, -1.0)), Vector2.DOWN * 4.0)


func _animate(heading: float) -> void:
	_body.scale.x = facing
	_hand.rotation = 0.0 if facing > 0.0 else PI
	_arm.visible = not stats.is_dead() and not dodge.is_active()
	_body.modulate.a = 0.6 if stats.is_invulnerable() and _sheltered <= 0.0 else 1.0
	var pose := _pose(heading)
	if _sprite.animation != pose:
		_sprite.play(pose)


func _pose(heading: float) -> StringName:
	if stats.is_dead():
		return &"die"
	if _celebrating or _staggered > 0.0:
		return &"victory" if _celebrating else &"hurt"
	if dodge.is_active() or throw.is_active():
		return &"roll" if dodge.is_active() else &"lunge"
	if _arm.is_swinging() and (_arm.is_committed() or not heading):
		return _arm.swing.pose
	if not is_on_floor():
		return &"jump" if velocity.y < 0.0 else &"fall"
	return &"run" if heading else &"idle"


func _on_throw_started() -> void:
	var aim: Vector2 = throw.get_direction()
	turn_to(aim.x)


func _on_hit_resolved(result: CombatResult) -> void:
	if result.lost == 0:
		return
	if result.source is Node2D and hurtbox.multiplier > 1.0:
		(%Caught as Callout).call_out()
		caught.emit()
	if result.source is Node2D:
		var away: Vector2 = result.direction
		velocity = knock_back * Vector2(1.0 if away.x >= 0.0 else -1.0, 1.0)
		_staggered = stagger_seconds
	Sound.play(sounds["die" if stats.is_dead() else "hurt"])
	Feel.flash(_sprite)
	Feel.impact(7.0, 5)
