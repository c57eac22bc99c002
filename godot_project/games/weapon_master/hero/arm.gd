class_name Arm
extends Node2D
## Holds the rack's weapon, swaps it, and swings it at whatever is in reach.

signal swung

@export var hero: Hero
## An attack pressed this long before the weapon is ready still happens.
@export_range(0, 0.5, 0.01, "suffix:s") var attack_buffer := 0.2
## What a swing covers above and below the hand, and behind it.
@export_range(0, 100, 1, "suffix:px") var sweep := 34.0
@export_range(0, 100, 1, "suffix:px") var back_reach := 14.0
@export var swap_sound: AudioStream

var _wanted := 0.0
var _recovering := 0.0

@onready var _motion: AnimationPlayer = %Motion


func _ready() -> void:
	set_physics_process(hero.rack != null)
	set_process_unhandled_input(hero.rack != null)
	if hero.rack:
		hero.rack.weapon_changed.connect(_on_weapon_changed.unbind(1))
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
	if _wanted > 0.0 and _recovering <= 0.0 and hero.can_act():
		_wanted = 0.0
		_swing(hero.rack.get_current_weapon())
	_wanted -= delta


func is_swinging() -> bool:
	return _motion.is_playing()


func _swing(weapon: Weapon) -> void:
	_recovering = weapon.swing_seconds
	var slash: AnimatedSprite2D = %Slash
	slash.position.x = weapon.reach - 40.0
	slash.stop()
	slash.play(weapon.swing_animation)
	_motion.stop()
	_motion.play(weapon.swing_animation)
	Sound.play(weapon.swing_sound, 0.08)
	var covered := (
		global_transform * Rect2(-back_reach, -sweep, weapon.reach + back_reach, sweep * 2)
	)
	for monster: Monster in get_tree().get_nodes_in_group(&"monsters"):
		if covered.intersects(monster.hurt_box()) and hero.rack.strike(monster.stats) > 0:
			monster.recoil(weapon.knock_back * hero.facing)
	swung.emit()


func _on_weapon_changed() -> void:
	Sound.play(swap_sound)
	_hold()


func _hold() -> void:
	var held: Sprite2D = %Held
	held.texture = hero.rack.get_current_weapon().held_texture
	held.offset.y = -held.texture.get_height() / 2.0 if held.texture else 0.0
