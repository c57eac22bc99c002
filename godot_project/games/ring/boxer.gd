extends Node2D
## Shows one boxer's pose.

## By pose, how far he moves from his place.
@export var steps: Dictionary[String, Vector2] = {}
@export var tired_color := Color(0.55, 1.0, 0.55)

var _step: Tween

@onready var sprite: AnimatedSprite2D = %Sprite
@onready var _feet: Node2D = %Feet
@onready var _place := _feet.position


func show_pose(pose: String) -> void:
	if sprite.sprite_frames and sprite.sprite_frames.has_animation(pose):
		sprite.stop()
		sprite.play(pose)
	if _step:
		_step.kill()
	_step = create_tween().set_trans(Tween.TRANS_QUAD).set_ease(Tween.EASE_OUT)
	_step.tween_property(_feet, "position", _place + steps.get(pose, Vector2.ZERO), 0.1)


func show_tired(tired: bool) -> void:
	sprite.modulate = tired_color if tired else Color.WHITE
	(%Sweat as CPUParticles2D).emitting = tired
