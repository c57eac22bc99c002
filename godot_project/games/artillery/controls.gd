extends Node
## Passes a player's keys and drags to the tank in turn.

## The tank in turn loaded a shell.
signal shell_loaded
signal stall_changed

const Slots := preload("res://arcade/slots.gd")
## The index of a drag by the mouse, and of none.
const MOUSE := -1
const NO_POINTER := -2
## A drag moves the tip of an arrow that is this long at no power.
const SHORTEST_ARROW := 60.0
## So that the press which begins a round, or ends a pause, does not also fire.
const GUARD_TICKS := 20
## After presses of Fire that hurried a wait, it must rest this long before it fires.
const REST_TICKS := 24

@export var duel: ArtilleryMatch
@export var tanks: Array[Tank] = []
## How far a finger travels for one point of power.
@export_range(0.5, 10, 0.1, "suffix:px") var drag_per_power := 3.0
## A shorter press turns the barrel by one degree.
@export_range(0, 1, 0.01, "suffix:s") var tap_seconds := 0.2
@export var select_sound: AudioStream

## On for two players.
var is_right_tank_played := false
## Whether the player is driving, and the tank does not move.
var is_stalled := false:
	set(value):
		if value != is_stalled:
			is_stalled = value
			stall_changed.emit()
## The fuel when it was last told to drive, or NAN if it was not in the last tick.
var _driven_with := NAN
var _pointer := NO_POINTER
var _place := Vector2.ZERO
var _guard_ticks := 0
var _rest_ticks := 0
## The way that the barrel is told to turn, and for how long.
var _turning := 0
var _turning_seconds := 0.0


func _ready() -> void:
	Slots.drop_empty(self, [&"tanks"])


func _physics_process(delta: float) -> void:
	_guard_ticks = maxi(_guard_ticks - 1, 0)
	_drive(_held(&"tank_drive_left", &"tank_drive_right") if is_players_turn() else 0)
	if Input.is_action_just_pressed(&"tank_fire") and (_rest_ticks > 0 or not is_players_turn()):
		_rest_ticks = REST_TICKS
	if not is_players_turn():
		_turning = 0
		return
	_rest_ticks = maxi(_rest_ticks - 1, 0)
	var tank := tanks[duel.turn]
	tank.meter.direction = _held(&"tank_down", &"tank_up")
	_turn(tank.aim, _held(&"tank_left", &"tank_right") * roundi(tank.facing()), delta)
	tank.aim.precise = Input.is_action_pressed(&"tank_precise")
	if Input.is_action_just_pressed(&"tank_shell"):
		var step := -1 if tank.aim.precise else 1
		Sound.play(select_sound)
		_load_shell(tank.shell + step, step)
	if Input.is_action_just_pressed(&"tank_fire") and _guard_ticks == 0 and _rest_ticks == 0:
		duel.fire(tank.aim.angle, tank.meter.power, tank.shell)


func _unhandled_input(event: InputEvent) -> void:
	if event.device == InputEvent.DEVICE_ID_EMULATION:
		return
	var click := event as InputEventMouseButton
	if event is InputEventScreenTouch:
		_press(event.get(&"index"), event.is_pressed(), event.get(&"position"))
	elif click and click.button_index == MOUSE_BUTTON_LEFT:
		_press(MOUSE, click.pressed, click.position)
	elif event is InputEventScreenDrag:
		_drag(event.get(&"index"), event.get(&"position"))
	elif event is InputEventMouseMotion:
		_drag(MOUSE, event.get(&"position"))


func _notification(what: int) -> void:
	if what == NOTIFICATION_PAUSED:
		_guard_ticks = GUARD_TICKS
		# It would not hear a finger lift meanwhile.
		_pointer = NO_POINTER


func is_players_turn() -> bool:
	return duel.phase == "aiming" and (duel.turn == 0 or is_right_tank_played)


## Loads the first shell in stock from this one on, going the way of [param step].
func _load_shell(from: int, step := 1) -> void:
	var tank := tanks[duel.turn]
	for tried: int in duel.get_shell_count():
		tank.shell = posmod(from + tried * step, duel.get_shell_count())
		if duel.get_ammo(duel.turn, tank.shell) != 0:
			break
	shell_loaded.emit()


func _held(negative: StringName, positive: StringName) -> int:
	return roundi(signf(Input.get_axis(negative, positive)))


func _turn(aim: BarrelAim, direction: int, delta: float) -> void:
	if direction != _turning:
		_turning = direction
		_turning_seconds = 0.0
		if direction != 0:
			aim.angle = direction - aim.get_display_angle()
	_turning_seconds += delta
	aim.direction = direction if _turning_seconds > tap_seconds else 0


func _drive(direction: int) -> void:
	is_stalled = direction != 0 and duel.fuel == _driven_with
	_driven_with = duel.fuel if direction != 0 else NAN
	if is_players_turn():
		duel.drive(direction)


func _press(pointer: int, is_down: bool, place: Vector2) -> void:
	if is_down:
		_pointer = pointer
		_place = place
	elif pointer == _pointer:
		_pointer = NO_POINTER


## The aim moves by as much as the finger does, so a small drag anywhere is a small correction.
func _drag(pointer: int, place: Vector2) -> void:
	if pointer != _pointer:
		return
	var moved := place - _place
	_place = place
	if not is_players_turn():
		return
	var tank := tanks[duel.turn]
	var length := SHORTEST_ARROW + tank.meter.power * drag_per_power
	var tip := Vector2.from_angle(deg_to_rad(tank.aim.angle)) * length
	tip += moved * Vector2(tank.facing(), 1.0)
	tip.x = maxf(tip.x, 1.0)
	tank.aim.angle = rad_to_deg(tip.angle())
	tank.meter.power = (tip.length() - SHORTEST_ARROW) / drag_per_power


func _on_round_started() -> void:
	_guard_ticks = GUARD_TICKS
	_pointer = NO_POINTER
	for tank: Tank in tanks:
		tank.shell = 0


## A spent shell gives way to the first, so that no other is fired by mistake.
func _on_turn_started(side: int) -> void:
	var is_spent := duel.get_ammo(side, tanks[side].shell) == 0
	_load_shell(0 if is_spent else tanks[side].shell)
