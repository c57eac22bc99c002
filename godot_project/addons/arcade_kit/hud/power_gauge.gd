@tool
@icon("../icons/PowerGauge.svg")
class_name PowerGauge
extends HBoxContainer
## Shows a [PowerMeter] as a bar and a number, beside the angle of a [BarrelAim].
##
## It uses a child [ProgressBar] named [code]Bar[/code], and [Label] children named
## [code]Power[/code] and [code]Angle[/code]. If one is missing, a default one is added.

const _ADVICE := preload("../support/advice.gd")
const _PARTS := preload("../support/parts.gd")
const _SOURCE_LINK := preload("../support/source_link.gd")
const _SCENE := "res://addons/arcade_kit/hud/power_gauge.tscn"

## The power meter to show. You can change it at any time. If it is empty, the last power stays.
@export var meter: PowerMeter:
	get:
		return _meter_link.source
	set(value):
		_meter_link.source = value
## The barrel whose angle is shown. You can change it at any time. If it is empty, the angle is
## hidden.
@export var aim: BarrelAim:
	get:
		return _aim_link.source
	set(value):
		_aim_link.source = value

var _meter_link := _SOURCE_LINK.new(self, {&"power_changed": _show_power.unbind(1)}, _show_power)
var _aim_link := _SOURCE_LINK.new(self, {&"angle_changed": _show_angle.unbind(1)}, _show_angle)
var _bar_part: ProgressBar
var _power_part: Label
var _angle_part: Label
var _last_power := 0


func _notification(what: int) -> void:
	if what == NOTIFICATION_POST_ENTER_TREE:
		_bar_part = _PARTS.obtain(self, "Bar", ProgressBar, _SCENE)
		_power_part = _PARTS.obtain(self, "Power", Label, _SCENE)
		_angle_part = _PARTS.obtain(self, "Angle", Label, _SCENE)
	if what == NOTIFICATION_POST_ENTER_TREE or what == NOTIFICATION_TRANSLATION_CHANGED:
		_show_power()
		_show_angle()


func _get_configuration_warnings() -> PackedStringArray:
	return _ADVICE.on_source(self, "meter", "PowerMeter")


func _show_power() -> void:
	if not _meter_link.was_set or not _meter_link.is_live():
		return
	if meter:
		_last_power = meter.get_display_power()
	if meter and is_instance_valid(_bar_part):
		_bar_part.value = meter.power
	if is_instance_valid(_power_part):
		_power_part.text = tr("Power %d") % _last_power


func _show_angle() -> void:
	if not _aim_link.is_live() or not is_instance_valid(_angle_part):
		return
	_angle_part.visible = aim != null
	if aim:
		_angle_part.text = tr("Angle %d") % aim.get_display_angle()
