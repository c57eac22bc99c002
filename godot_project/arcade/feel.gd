extends Node
## The autoload Feel: the speed of time, and the shake, flash and vibration that settings allow.
##
## Nothing else sets [member Engine.time_scale].

## Pixels that a shake loses each second.
const SHAKE_DECAY := 40.0
const PAUSED_TIME_SCALE := 0.02
const FLASH := Color(3.0, 3.0, 3.0)
const SOFT_FLASH := Color(1.25, 1.1, 1.1)

## Above 1, speeds up what the player only watches. A change of scene puts it back to 1.
var hurry := 1.0:
	set(value):
		hurry = value
		_update_speed()

var _shake := 0.0
var _paused_frames := 0
var _usual_tick_rate := Engine.physics_ticks_per_second
var _tick_rate := _usual_tick_rate
var _time_scale := 1.0


func _ready() -> void:
	set_physics_process(false)
	get_tree().root.child_exiting_tree.connect(_on_scene_exiting.unbind(1))


func _process(_delta: float) -> void:
	_update_speed()


func _physics_process(_delta: float) -> void:
	_paused_frames = maxi(_paused_frames - 1, 0)
	_shake = maxf(_shake - SHAKE_DECAY / _usual_tick_rate, 0.0)
	_update_speed()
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


## The tick rate follows the speed, so that a tick is always the same step of the game's time.
## A jump is then as high, and a shell flies as far, at any speed.
func _update_speed() -> void:
	var tick_rate := maxi(roundi(_usual_tick_rate * _wanted_speed()), 1)
	var time_scale := float(tick_rate) / _usual_tick_rate
	if _paused_frames > 0:
		time_scale *= PAUSED_TIME_SCALE
	if tick_rate != _tick_rate or time_scale != _time_scale:
		_tick_rate = tick_rate
		_time_scale = time_scale
		Engine.physics_ticks_per_second = tick_rate
		Engine.time_scale = time_scale


func _wanted_speed() -> float:
	if not is_inside_tree() or get_tree().paused:
		return 1.0
	# In play no menu has the focus.
	if get_viewport().gui_get_focus_owner() or get_tree().current_scene == null:
		return hurry
	return hurry * Settings.value("game_speed")


func _on_scene_exiting() -> void:
	hurry = 1.0
