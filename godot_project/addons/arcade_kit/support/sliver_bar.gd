@tool
extends ProgressBar
## A bar that never looks empty until it is: its last points show as a sliver.

## In pixels, inside the fill's frame.
const SLIVER := 3.0


## Where the sliver goes. It has no area if the bar is empty, or if its own fill is long enough.
static func area_of(bar: ProgressBar) -> Rect2:
	var mode := bar.fill_mode
	var is_upright := mode in [FILL_TOP_TO_BOTTOM, FILL_BOTTOM_TO_TOP]
	var along := Vector2.AXIS_Y if is_upright else Vector2.AXIS_X
	var frame := bar.get_theme_stylebox(&"fill").get_minimum_size()[along]
	var room := bar.size[along] - frame
	if bar.value <= bar.min_value or bar.ratio * room >= SLIVER:
		return Rect2()
	var area := Rect2(Vector2.ZERO, bar.size)
	area.size[along] = frame + minf(SLIVER, room)
	var is_mirrored := not is_upright and bar.is_layout_rtl()
	if (mode in [FILL_END_TO_BEGIN, FILL_BOTTOM_TO_TOP]) != is_mirrored:
		area.position[along] = bar.size[along] - area.size[along]
	return area


## For a bar with another script. Call it while [param bar] draws.
static func draw_on(bar: ProgressBar) -> void:
	var area := area_of(bar)
	if area.has_area():
		bar.draw_style_box(bar.get_theme_stylebox(&"fill"), area)


func _draw() -> void:
	draw_on(self)
