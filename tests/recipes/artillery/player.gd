extends Node

@export var side := 0
@export var shell := 0

@onready var duel: ArtilleryMatch = $"../ArtilleryMatch"
@onready var meter: PowerMeter = $PowerMeter
@onready var aim: BarrelAim = $BarrelAim


func _physics_process(_delta: float) -> void:
	var is_my_turn := duel.phase == "aiming" and duel.turn == side
	meter.direction = roundi(Input.get_axis("ui_down", "ui_up")) if is_my_turn else 0
	aim.direction = roundi(Input.get_axis("ui_left", "ui_right")) if is_my_turn else 0
	if is_my_turn and Input.is_action_just_pressed("ui_accept"):
		var has_run_out := duel.get_ammo(side, shell) == 0
		duel.fire(aim.angle, meter.power, 0 if has_run_out else shell)
