extends Node2D
## How a monster moves and looks. The crowd moves it, since a thousand `_physics_process` are slow.

const FLASH := Color(6.0, 6.0, 6.0)
const CHILL := Color(0.6, 1.0, 2.0)
const WARNING := Color(2.5, 0.8, 1.6)

@export_range(0, 500, 1, "suffix:px/s") var speed := 50.0
## It comes no nearer to its prey.
@export_range(0, 500, 1, "suffix:px") var distance := 14.0
## On, it passes over other monsters and over graves.
@export var flies := false

@export_storage var velocity := Vector2.ZERO
## Its place in the crowd's grid.
@export_storage var cell := -1
## Which way it turns when it is blocked.
@export_storage var side := 1.0 if randi() % 2 else -1.0
## One that is not needs no picture, and is too far away to look for a bite.
@export_storage var is_in_sight := true:
	set(value):
		if is_in_sight != value:
			is_in_sight = value
			visible = value
			($Bite as CombatAbility).auto_use = value
@export_storage var _casts := 0

var _is_flashing := false

@onready var stats: CombatStats = $Stats
@onready var _sprite: Sprite2D = $Sprite


func steer(way: Vector2, step: int) -> void:
	var pace := stats.get_speed_factor()
	var walk := way.normalized() * speed * pace if way.length() > distance else Vector2.ZERO
	velocity = walk + stats.get_knock_back()
	if not is_in_sight:
		return
	_sprite.flip_h = way.x < 0.0
	_sprite.frame = 1 if _casts > 0 else step % 2
	if _is_flashing:
		_is_flashing = false
	else:
		_sprite.self_modulate = WARNING if _casts > 0 else CHILL if pace < 1.0 else Color.WHITE


func _flash() -> void:
	_is_flashing = true
	_sprite.self_modulate = FLASH


func _count_cast(change: int) -> void:
	_casts += change
