@tool
extends GridContainer
## Labelled shares from 0 to 1, one bar each.


func plot(shares: Dictionary[String, float]) -> void:
	for child: Node in get_children():
		child.free()
	for caption: String in shares:
		var label := Label.new()
		label.text = caption + ":"
		add_child(label)
		var bar := ProgressBar.new()
		bar.value = shares[caption] * 100.0
		bar.size_flags_horizontal = Control.SIZE_EXPAND_FILL
		bar.size_flags_vertical = Control.SIZE_SHRINK_CENTER
		var fill := StyleBoxFlat.new()
		fill.bg_color = get_theme_color(&"accent_color", &"Editor").darkened(0.35)
		bar.add_theme_stylebox_override(&"fill", fill)
		add_child(bar)
