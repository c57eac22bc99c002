extends VBoxContainer
## Announces a big moment. The texts are already translated.

const FADE_SECONDS := 0.25

var _showing: Tween


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and _showing:
		# Its words are in the last language, and would be gone in a moment.
		hide()


## Its two children are the Labels for [param headline] and [param detail].
func announce(headline: String, detail := "", seconds := 1.2, is_grand := false) -> void:
	var label: Label = get_child(0)
	label.text = headline
	label.theme_type_variation = &"TitleLabel" if is_grand else &"HeadingLabel"
	(get_child(1) as Label).text = detail
	show()
	if _showing:
		_showing.kill()
	_showing = create_tween()
	_showing.tween_property(self, "modulate:a", 1.0, FADE_SECONDS).from(0.0)
	_showing.tween_property(self, "modulate:a", 0.0, FADE_SECONDS).set_delay(seconds)
	_showing.tween_callback(hide)
