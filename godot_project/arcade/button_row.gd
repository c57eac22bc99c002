extends HFlowContainer
## Buttons in one row for as long as the screen has room for that, and in more rows after.

@export_range(0, 800, 1, "or_greater", "suffix:px") var most_width := 760.0


func _ready() -> void:
	pre_sort_children.connect(_fit)


func _fit() -> void:
	var gap := get_theme_constant(&"h_separation")
	var width := 0.0
	for button: Control in get_children():
		if button.visible:
			width += button.get_combined_minimum_size().x + gap
	custom_minimum_size.x = clampf(width - gap, 0.0, most_width)
