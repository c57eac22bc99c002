@tool
@icon("../icons/ComboLabel.svg")
class_name ComboLabel
extends Label
## A label that shows a [ComboMeter] as "COMBO n", and grows and changes colour as the heat rises.

const _ADVICE := preload("../support/advice.gd")
const _SOURCE_LINK := preload("../support/source_link.gd")
const _POP_SCALE := 1.25
const _POP_SECONDS := 0.12

## The combo meter to show. You can change it at any time. If it is cleared or freed, the label
## hides.
@export var meter: ComboMeter:
	get:
		return _meter_link.source
	set(value):
		_meter_link.source = value
## The label's colour, from no heat to full heat. If empty, the colour does not change.
@export var heat_colors: Gradient:
	set(value):
		heat_colors = value
		_show_heat()
## The label is hidden until the combo has at least this many hits.
@export_range(1, 99, 1, "suffix:hits") var shortest := 2:
	set(value):
		shortest = value
		_show_meter()
## How much larger the label is at full heat, as a fraction of its size.
@export_range(0, 1) var heat_growth := 0.25:
	set(value):
		heat_growth = value
		_show_heat()

var _meter_link := _SOURCE_LINK.new(
	self, {&"combo_changed": _show_combo, &"heat_changed": _show_heat.unbind(1)}, _show_meter
)
var _pop: Tween
var _pop_scale := 1.0:
	set(value):
		_pop_scale = value
		_show_heat()


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_POST_ENTER_TREE:
			_show_meter()
		NOTIFICATION_TRANSLATION_CHANGED:
			_show_words()
		NOTIFICATION_RESIZED:
			_show_heat()


func _get_configuration_warnings() -> PackedStringArray:
	return _ADVICE.on_source(self, "meter", "ComboMeter")


func _show_combo(_combo: int) -> void:
	_show_meter()
	if _pop:
		_pop.kill()
	_pop = create_tween()
	_pop.tween_property(self, "_pop_scale", 1.0, _POP_SECONDS).from(_POP_SCALE)


func _show_meter() -> void:
	if _meter_link.was_set and _meter_link.is_live():
		visible = meter != null and meter.combo >= shortest
		_show_words()
		_show_heat()


func _show_words() -> void:
	if meter and _meter_link.is_live():
		text = tr("COMBO %d") % meter.combo


func _show_heat() -> void:
	if meter == null or not _meter_link.is_live():
		return
	if heat_colors:
		self_modulate = heat_colors.sample(meter.heat)
	pivot_offset = size / 2.0
	scale = Vector2.ONE * (1.0 + heat_growth * meter.heat) * _pop_scale
