extends Label
## Takes a smaller font when its text is too long for it, as a translation may be.
##
## It is for a place that cannot grow. With autowrap, only its longest word must fit on a line.

const SMALLEST := 12


func _ready() -> void:
	# Whatever changes its text, its width or its font draws it again.
	draw.connect(_fit, CONNECT_DEFERRED)


func _fit() -> void:
	var font := get_theme_font(&"font")
	var type := theme_type_variation if theme_type_variation else &"Label"
	var points := get_parent_control().get_theme_font_size(&"font_size", type)
	var width := _width_in(font, points)
	while points > SMALLEST and width > size.x:
		# In proportion, since each size that is tried keeps pictures of its letters in memory.
		points = clampi(floori(points * size.x / width), SMALLEST, points - 1)
		width = _width_in(font, points)
	if points != get_theme_font_size(&"font_size"):
		add_theme_font_size_override(&"font_size", points)


func _width_in(font: Font, points: int) -> float:
	var is_one_line := autowrap_mode == TextServer.AUTOWRAP_OFF
	var widest := 0.0
	for piece: String in atr(text).split("\n" if is_one_line else " "):
		widest = maxf(widest, font.get_string_size(piece, horizontal_alignment, -1, points).x)
	return widest
