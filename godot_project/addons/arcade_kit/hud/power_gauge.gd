class_name PowerGauge
extends HBoxContainer
## Shows a [PowerMeter] as a bar and a number, beside the angle of a [BarrelAim].

## The power to show. It may be changed at any time.
@export var meter: PowerMeter:
	set(value):
		_listen(meter, value, &"power_changed")
		meter = value
		_refresh()
## The angle to show; when empty, it is hidden. It may be changed at any time.
@export var aim: BarrelAim:
	set(value):
		_listen(aim, value, &"angle_changed")
		aim = value
		_refresh()


func _ready() -> void:
	_refresh()


func _listen(before: Variant, now: Node, changed: StringName) -> void:
	if is_instance_valid(before):
		(before as Node).disconnect(changed, _refresh)
	if now:
		now.connect(changed, _refresh)


func _refresh(_value := 0.0) -> void:
	if not is_node_ready():
		return
	(%Angle as Label).visible = aim != null
	if aim:
		(%Angle as Label).text = tr("Angle %d") % aim.get_display_angle()
	if meter:
		(%Bar as ProgressBar).value = meter.power
		(%Power as Label).text = tr("Power %d") % meter.get_display_power()
