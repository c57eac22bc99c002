extends "res://arcade/world_label.gd"
## A few words over somebody's head, one saying at a time.

const FADE_SECONDS := 0.3

@export_range(0.1, 10, 0.1, "suffix:s") var seconds := 1.3

var _showing: Tween


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and _showing:
		# Its words are in the last language, and would be gone in a moment.
		hide()


## The text is already translated.
func say(saying: String) -> void:
	text = saying
	modulate.a = 1.0
	show()
	if _showing:
		_showing.kill()
	_showing = create_tween()
	_showing.tween_property(self, "modulate:a", 0.0, FADE_SECONDS).set_delay(seconds)
	_showing.tween_callback(hide)
