extends Label
## One line that takes a smaller font when its text is too long for it, as a translation may be.

const SMALLEST := 12


func _ready() -> void:
	resized.connect(fit)
	get_parent_control().theme_changed.connect(fit, CONNECT_DEFERRED)
	fit()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready():
		fit.call_deferred()


## Call it after changing the text.
func fit() -> void:
	var font := get_theme_font(&"font")
	var points := get_parent_control().get_theme_font_size(&"font_size", theme_type_variation)
	var width := _width_in(font, points)
	while points > SMALLEST and width > size.x:
		# In proportion, since each size that is tried keeps pictures of its letters in memory.
		points = clampi(floori(points * size.x / width), SMALLEST, points - 1)
		width = _width_in(font, points)
	add_theme_font_size_override(&"font_size", points)


func _width_in(font: Font, points: int) -> float:
	return font.get_string_size(atr(text), horizontal_alignment, -1, points).x
