extends Node3D
## Turns, flashes and animates a fighter's art. Put your own model under it, facing -Z.

const _FIGHTER := preload("fighter_3d.gd")
const _POSE := preload("pose.gd")
const _FLASH_SECONDS := 0.15

## The fighter that this art belongs to.
@export var fighter: _FIGHTER
## The sprite to animate. Its animations idle, walk, windup, attack, hurt and die are played if they
## exist.
@export var sprite: AnimatedSprite3D
## The colour that the art flashes when the fighter takes damage.
@export var flash_color := Color(1, 0.25, 0.25)
## How far the art moves forward during an attack. The body does not move.
@export_range(0, 3, 0.01, "suffix:m") var lunge := 0.1

var _pose := _POSE.new()
var _overlay: StandardMaterial3D
var _flash: Tween

@onready var _rest := position


func _ready() -> void:
	if fighter and fighter.stats:
		fighter.stats.damaged.connect(_on_damaged.unbind(3))


func _physics_process(delta: float) -> void:
	if not is_instance_valid(fighter) or not is_instance_valid(fighter.stats):
		return
	var pose := _pose.choose(
		fighter.stats, fighter.get_attack(), fighter.heading != Vector3.ZERO, delta
	)
	var facing := fighter.global_basis.orthonormalized().inverse() * fighter.facing
	var weight := minf(delta * 25.0, 1.0)
	rotation.y = lerp_angle(rotation.y, atan2(-facing.x, -facing.z), weight)
	position = position.lerp(_rest + facing * (lunge if pose == &"attack" else 0.0), weight)
	if is_instance_valid(sprite) and sprite.sprite_frames:
		_animate(pose)


func _animate(pose: StringName) -> void:
	var camera := get_viewport().get_camera_3d()
	var rightward := fighter.facing.dot(camera.global_basis.x) if camera else 0.0
	if absf(rightward) > 0.1:
		sprite.flip_h = rightward < 0.0
	if sprite.animation != pose and sprite.sprite_frames.has_animation(pose):
		sprite.play(pose)


func _on_damaged() -> void:
	_pose.hurt()
	# A second flash would take the first one's colour for the art's own.
	if _flash and _flash.is_running():
		return
	_flash = create_tween()
	_flash.tween_interval(_FLASH_SECONDS)
	for part in find_children("*", "GeometryInstance3D", true, false):
		if part is SpriteBase3D:
			_set_for_flash(part, &"modulate", flash_color)
		else:
			_set_for_flash(part, &"material_overlay", _get_overlay())


func _set_for_flash(part: Node, property: StringName, value: Variant) -> void:
	_flash.tween_callback(part.set.bind(property, part.get(property)))
	part.set(property, value)


func _get_overlay() -> Material:
	if _overlay == null:
		_overlay = StandardMaterial3D.new()
		_overlay.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
		_overlay.albedo_color = flash_color
	return _overlay
