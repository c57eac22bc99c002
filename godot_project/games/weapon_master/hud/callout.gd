extends "res://arcade/world_label.gd"
## A few words that show over a fighter for a moment.

@export_range(0, 5, 0.05, "suffix:s") var seconds := 0.9


func call_out() -> void:
	show()
	create_tween().tween_callback(hide).set_delay(seconds)
