class_name Arm
extends Node2D
## Holds the rack's weapon, swaps it, and steps through its chain of swings.

signal swung

const Slots := preload("res://arcade/slots.gd")
## How long a blow goes on looking for targets.
const BLOW_SECONDS := 0.1
const BELOW_FEET := 8.0
const STEEPEST_AIM := -0.7
## A target whose middle is lower than this is not worth pointing up at.
const OVERHEAD := 50.0

@export var hero: Hero
## An attack pressed this long before the weapon is ready still happens.
@export_range(0, 0.5, 0.01, "suffix:s") var attack_buffer := 0.2
## An attack this long after the weapon is ready still goes on with its chain.
@export_range(0, 2, 0.01, "suffix:s") var chain_grace := 0.45
## A swap after a blow leaves this share of the wait, once for each swing.
@export_range(0, 1) var swap_recovery := 0.4
## What the swing of a plain Weapon covers above the hand, and what any swing covers behind it.
@export_range(0, 100, 1, "suffix:px") var sweep := 34.0
@export_range(0, 100, 1, "suffix:px") var back_reach := 14.0
@export var swap_sound: AudioStream

## The swing being made, or null.
var swing: CombatSwing
var _link := 0
var _wanted := 0.0
var _recovering := 0.0
var _until_blow := 0.0
var _has_struck := false
var _has_lunged_in_air := false

@onready var _motion: AnimationPlayer = %Motion
@onready var _blade: CombatHitbox2D = %Blade


func _ready() -> void:
	set_physics_process(hero.rack != null)
	set_process_unhandled_input(hero.rack != null)
	if hero.rack:
		hero.rack.weapon_changed.connect(_on_weapon_changed.unbind(1))
		_blade.striker = hero.loadout
		_hold()


func _unhandled_input(event: InputEvent) -> void:
	if Presses.begins(event, &"hero_attack"):
		_wanted = attack_buffer
	elif Presses.begins(event, &"hero_next_weapon"):
		hero.rack.select_next()
	elif Presses.begins(event, &"hero_previous_weapon"):
		hero.rack.select_next(-1)


func _physics_process(delta: float) -> void:
	_recovering -= delta
	if hero.is_on_floor():
		_has_lunged_in_air = false
	if swing:
		_follow_through(delta)
	if _wanted > 0.0 and _recovering <= 0.0 and hero.can_act():
		_wanted = 0.0
		_begin(hero.rack.get_current_weapon())
	_wanted -= delta


func is_swinging() -> bool:
	return swing != null


## From the press until the blow is over.
func is_committed() -> bool:
	return swing != null and _until_blow > -BLOW_SECONDS


func _begin(weapon: Weapon) -> void:
	_choose_swing(weapon)
	_recovering = weapon.swing_seconds * swing.swing_seconds
	_until_blow = swing.delay
	_has_struck = false
	rotation = 0.0
	# Only once in a jump, or air attacks would fly.
	if swing.lunge and (swing.strikes_on_landing or not _has_lunged_in_air):
		hero.lunge(swing.lunge)
		_has_lunged_in_air = not hero.is_on_floor()
	_motion.stop()
	_motion.play(swing.motion)
	Sound.play(weapon.swing_sound, 0.08)
	swung.emit()


func _choose_swing(weapon: Weapon) -> void:
	var chained := weapon as CombatChainWeapon
	var chain: Array[CombatSwing] = []
	if chained:
		chain = Slots.filled(chained, &"chain")
	if _recovering < -chain_grace or _link >= chain.size():
		_link = 0
	swing = chain[_link] if chain else _plain_swing(weapon)
	_link += 1
	_blade.made_as = "finisher" if _link > 1 and _link == chain.size() else "swing"
	if not hero.is_on_floor():
		swing = chained.air_swing if chained and chained.air_swing else swing
		_blade.made_as = "airborne"
		_link = 0


func _plain_swing(weapon: Weapon) -> CombatSwing:
	var plain := CombatSwing.new()
	plain.motion = weapon.swing_animation
	plain.trail = weapon.swing_animation
	plain.height = sweep - position.y
	return plain


func _follow_through(delta: float) -> void:
	if not hero.can_act():
		_end_swing()
		return
	if swing.strikes_on_landing and not _has_struck and not hero.is_on_floor():
		_recovering += delta
		return
	_until_blow -= delta
	if _until_blow <= 0.0 and not _has_struck:
		_strike()
	if _recovering <= 0.0 and not is_committed():
		_end_swing()


func _strike() -> void:
	_has_struck = true
	var reach := hero.rack.get_current_weapon().reach * swing.reach
	_open_blade(reach, reach if swing.hits_behind else back_reach)
	var slash: AnimatedSprite2D = %Slash
	slash.position.x = -position.x if swing.hits_behind else reach - 40.0
	slash.scale.x = maxf(reach / 48.0, 1.0) if swing.hits_behind else 1.0
	slash.show()
	slash.stop()
	slash.play(swing.trail)
	if swing.shake > 0.0:
		Feel.impact(swing.shake)
	if swing.ability:
		_use_ability(swing.ability)


func _use_ability(ability_name: String) -> void:
	var ability := (%Hand as Node).find_child(ability_name) as CombatAbility
	if ability:
		ability.try_use()
	else:
		push_error("A swing's Ability, %s, is not under the hero's Hand." % ability_name)


func _open_blade(ahead: float, behind: float) -> void:
	var outline: CollisionShape2D = %BladeShape
	(outline.shape as RectangleShape2D).size = Vector2(ahead + behind, swing.height + BELOW_FEET)
	outline.position = Vector2(ahead - behind, BELOW_FEET - swing.height) / 2.0
	outline.reset_physics_interpolation()
	_blade.multiplier = swing.damage
	_blade.max_targets = swing.max_targets
	_blade.activate(BLOW_SECONDS)


func _point_at(monster: Monster) -> void:
	var target := monster.hurt_box().get_center() - hero.global_position
	if target.y < -OVERHEAD:
		rotation = clampf((Vector2(absf(target.x), target.y) - position).angle(), STEEPEST_AIM, 0.0)


func _on_blade_landed(target: CombatStats) -> void:
	var monster := target.get_parent() as Monster
	if monster == null or swing == null:
		return
	var away := 1.0 if monster.global_position.x > hero.global_position.x else -1.0
	var push := hero.rack.get_current_weapon().knock_back * swing.knock_back
	monster.recoil(push * (away if swing.hits_behind else hero.facing))
	if swing.points_upward and rotation == 0.0:
		_point_at(monster)


func _end_swing() -> void:
	_blade.active = false
	swing = null
	rotation = 0.0
	_motion.play(&"RESET")


func _on_weapon_changed() -> void:
	Sound.play(swap_sound)
	if swing:
		_recovering *= swap_recovery
		_end_swing()
	_link = 0
	_hold()


func _hold() -> void:
	var held: Sprite2D = %Held
	held.texture = hero.rack.get_current_weapon().held_texture
	held.offset.y = -held.texture.get_height() / 2.0 if held.texture else 0.0
