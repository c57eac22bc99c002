extends Node
## Chooses the hint for a player's turn, and sees when its lesson is done.

const LESSONS: Array[StringName] = [&"Aim", &"Shoot", &"Shells", &"Miss", &"Wind", &"Drive"]
## There is nothing to do for these but to read them, and take the next shot.
const READ_ONLY: Array[StringName] = [&"Miss", &"Wind"]

@export var hud: ArtilleryHud
@export var hints: ArcadeHints
## The aim is learnt once angle and power have moved by this much.
@export_range(1, 30, 0.5) var aim_change := 6.0
## The weakest wind that is worth a lesson, as the HUD counts it.
@export_range(1, 10) var least_wind := 2

var _first_aim := Vector2.ZERO
var _first_fuel := 0.0


func _ready() -> void:
	set_physics_process(false)
	if not hud.duel:
		return
	hud.duel.turn_started.connect(_on_turn_started, CONNECT_DEFERRED)
	hud.duel.fired.connect(_on_fired.unbind(2))


func _physics_process(_delta: float) -> void:
	var tank := hud.controls.tanks[hud.duel.turn]
	if _aim_of(tank).distance_to(_first_aim) >= aim_change:
		hints.finish(&"Aim")
	if hud.duel.fuel < _first_fuel:
		hints.finish(&"Drive")
	if tank.shell != 0:
		hints.finish(&"Shells")


func _aim_of(tank: Tank) -> Vector2:
	return Vector2(tank.aim.angle, tank.meter.power)


func _applies(lesson: StringName, side: int) -> bool:
	var duel := hud.duel
	match lesson:
		&"Shells":
			return hud.held_shells(side).size() > 1
		&"Miss":
			return duel.get_landing(side).get("verdict", "hit") != "hit"
		&"Wind":
			return hud.strength_of(duel.wind) >= least_wind
		&"Drive":
			var was_hit: bool = duel.get_landing(1 - side).get("verdict", "") == "hit"
			return duel.fuel > 0.0 and (was_hit or duel.is_in_fire(side))
	return true


func _withdraw_all() -> void:
	set_physics_process(false)
	for lesson: StringName in LESSONS:
		hints.withdraw(lesson)


func _on_turn_started(side: int) -> void:
	_withdraw_all()
	if not hud.controls.is_players_turn():
		return
	_first_aim = _aim_of(hud.controls.tanks[side])
	_first_fuel = hud.duel.fuel
	set_physics_process(true)
	for lesson: StringName in LESSONS:
		if _applies(lesson, side):
			hints.teach(lesson)


func _on_fired() -> void:
	if not is_physics_processing():
		return
	if hints.current_lesson() in READ_ONLY:
		hints.finish(hints.current_lesson())
	hints.finish(&"Shoot")
	_withdraw_all()
