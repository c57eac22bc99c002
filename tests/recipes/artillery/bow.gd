extends Node2D

signal shot(velocity: Vector2)

@onready var meter: PowerMeter = $PowerMeter
@onready var aim: BarrelAim = $BarrelAim


func _physics_process(_delta: float) -> void:
	aim.direction = roundi(Input.get_axis("ui_up", "ui_down"))
	rotation_degrees = aim.angle


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_accept"):
		meter.direction = 1
	elif event.is_action_released("ui_accept"):
		shot.emit(Vector2.from_angle(rotation) * meter.power * 10.0)
		meter.direction = 0
		meter.power = 0.0
