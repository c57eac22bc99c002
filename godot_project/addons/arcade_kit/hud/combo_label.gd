class_name ComboLabel
extends Label
## Shows a [ComboMeter] as "COMBO n", which grows and changes colour with the heat.

## The combo to show.
@export var meter: ComboMeter
## The colour from no heat to full heat.
@export var heat_colors: Gradient
## Shorter combos stay hidden.
@export_range(1, 99, 1, "suffix:hits") var shortest := 2
## How much larger it is at full heat, as a share of its size.
@export_range(0, 1) var heat_growth := 0.25

var _pop: Tween


func _ready() -> void:
	if meter:
		meter.combo_changed.connect(_show_combo)
		_show_combo(meter.combo)


func _show_combo(combo: int) -> void:
	visible = combo >= shortest
	text = tr("COMBO %d") % combo
	self_modulate = heat_colors.sample(meter.heat)
	pivot_offset = size / 2.0
	var resting := Vector2.ONE * (1.0 + heat_growth * meter.heat)
	if _pop:
		_pop.kill()
	_pop = create_tween()
	_pop.tween_property(self, "scale", resting, 0.12).from(resting * 1.25)
