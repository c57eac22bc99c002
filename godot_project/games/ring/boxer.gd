extends Node2D
## Shows one boxer's pose.

const LazySheet := preload("lazy_sheet.gd")
const STEP_SECONDS := 0.1
## Frames are this tall on the stage, with the feet at the bottom.
const FRAME_HEIGHT := 256.0

## By pose, how far he moves from his place.
@export var steps: Dictionary[String, Vector2] = {}
@export var tired_color := Color(0.55, 1.0, 0.55)

var _step: Tween

@onready var sprite: AnimatedSprite2D = %Sprite
@onready var _feet: Node2D = %Feet
@onready var _place := _feet.position


func _exit_tree() -> void:
	if not has_pose("guard_high"):
		return
	var frame := sprite.sprite_frames.get_frame_texture(&"guard_high", 0) as AtlasTexture
	if frame and frame.atlas is LazySheet:
		(frame.atlas as LazySheet).unload()


## The metadata of [param frames] can hold their zoom, and steps of their own.
func wear(frames: SpriteFrames) -> void:
	sprite.sprite_frames = frames
	if frames == null:
		return
	var zoom: float = frames.get_meta(&"zoom", 1.0)
	sprite.scale = Vector2(zoom, zoom)
	sprite.offset.y = -FRAME_HEIGHT / 2.0 / zoom
	steps = steps.duplicate()
	steps.merge(frames.get_meta(&"steps", {}), true)


func has_pose(pose: String) -> bool:
	return sprite.sprite_frames != null and sprite.sprite_frames.has_animation(pose)


## He is there after [param seconds], or at once if they are 0.
func show_pose(pose: String, seconds := STEP_SECONDS) -> void:
	if has_pose(pose):
		sprite.stop()
		sprite.play(pose)
	step_to(steps.get(pose, Vector2.ZERO), seconds)


func step_to(offset: Vector2, seconds: float) -> void:
	if _step:
		_step.kill()
	if seconds <= 0.0:
		_feet.position = _place + offset
		return
	_step = create_tween()
	# A long move is a run, by which the player times a punch.
	if seconds <= STEP_SECONDS:
		_step.set_trans(Tween.TRANS_QUAD).set_ease(Tween.EASE_OUT)
	_step.tween_property(_feet, "position", _place + offset, seconds)


## Where his feet are when he takes no step.
func get_place() -> Vector2:
	return position + _place


func show_tired(tired: bool) -> void:
	sprite.modulate = tired_color if tired else Color.WHITE
	(%Sweat as CPUParticles2D).emitting = tired
