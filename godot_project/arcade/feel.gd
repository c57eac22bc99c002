extends Node
## The autoload Feel: pauses, and shake, flash and vibration as far as the settings allow.

## Pixels that a shake loses each second.
const SHAKE_DECAY := 40.0
const PAUSED_TIME_SCALE := 0.02
const FLASH := Color(3.0, 3.0, 3.0)
const SOFT_FLASH := Color(1.25, 1.1, 1.1)

var _shake := 0.0
var _paused_frames := 0


func _ready() -> void:
	set_physics_process(false)


func _physics_process(_delta: float) -> void:
	_paused_frames = maxi(_paused_frames - 1, 0)
	_shake = maxf(_shake - SHAKE_DECAY / Engine.physics_ticks_per_second, 0.0)
	Engine.time_scale = PAUSED_TIME_SCALE if _paused_frames > 0 else 1.0
	var camera := get_viewport().get_camera_2d()
	if camera:
		camera.offset = (Vector2.from_angle(Engine.get_physics_frames() * 2.4) * _shake).round()
	set_physics_process(_shake > 0.0 or _paused_frames > 0)


func impact(shake_pixels: float, pause_frames := 0) -> void:
	if not Settings.is_on("reduce_shake"):
		_shake = maxf(_shake, shake_pixels)
	_paused_frames = maxi(_paused_frames, pause_frames + 1)
	set_physics_process(true)
	var can_vibrate := OS.has_feature("mobile") or OS.has_feature("web_android")
	if Settings.is_on("vibration") and shake_pixels > 0.0 and can_vibrate:
		Input.vibrate_handheld(clampi(roundi(shake_pixels * 8.0), 15, 80))


func flash(item: CanvasItem, is_soft := false) -> void:
	var color := SOFT_FLASH if is_soft or Settings.is_on("reduce_flashing") else FLASH
	item.create_tween().tween_property(item, "self_modulate", Color.WHITE, 0.15).from(color)


## To await. Unlike the tree's timers, this wait pauses and ends with [param waiter].
func wait(waiter: Node, seconds: float) -> Signal:
	var timer := Timer.new()
	timer.wait_time = maxf(seconds, 0.001)
	timer.one_shot = true
	timer.autostart = true
	timer.timeout.connect(timer.queue_free)
	waiter.add_child(timer)
	return timer.timeout


## Adds a short-lived scene beside [param source], so that it outlasts it.
func spawn(scene: PackedScene, source: Node2D, offset := Vector2.ZERO) -> Node2D:
	var spawned: Node2D = scene.instantiate()
	spawned.position = source.position + offset
	spawned.add_to_group(&"not_saved")
	source.get_parent().add_child(spawned)
	return spawned
