extends Node2D
## Mirrors, flashes and animates a fighter's art. Put your own under it, facing right.

const _FIGHTER := preload("fighter_2d.gd")
const _POSE := preload("pose.gd")
const _GLARE := Color(4, 4, 4)

## The fighter that this art belongs to.
@export var fighter: _FIGHTER
## The sprite to animate. Its animations idle, walk, windup, attack, hurt and die are played if they
## exist.
@export var sprite: AnimatedSprite2D
## The colour that the art flashes when the fighter takes damage.
@export var flash_color := Color(1, 0.35, 0.35)
## How far the art moves forward during an attack. The body does not move.
@export_range(0, 100, 1, "suffix:px") var lunge := 4.0

var _pose := _POSE.new()
var _flash: Tween

@onready var _rest := position
@onready var _tint := modulate


func _ready() -> void:
	if fighter and fighter.stats:
		fighter.stats.damaged.connect(_on_damaged.unbind(3))


func _physics_process(delta: float) -> void:
	if not is_instance_valid(fighter) or not is_instance_valid(fighter.stats):
		return
	var pose := _pose.choose(
		fighter.stats, fighter.get_attack(), fighter.heading != Vector2.ZERO, delta
	)
	if absf(fighter.facing.x) > 0.1:
		scale.x = absf(scale.x) * signf(fighter.facing.x)
	var leap := fighter.facing * lunge if pose == &"attack" else Vector2.ZERO
	position = position.lerp(_rest + leap, minf(delta * 25.0, 1.0))
	if is_instance_valid(sprite) and sprite.sprite_frames and sprite.animation != pose:
		if sprite.sprite_frames.has_animation(pose):
			sprite.play(pose)


func _on_damaged() -> void:
	_pose.hurt()
	if _flash:
		_flash.kill()
	modulate = _GLARE
	_flash = create_tween()
	_flash.tween_property(self, ^"modulate", flash_color, 0.08)
	_flash.tween_property(self, ^"modulate", _tint, 0.17)
