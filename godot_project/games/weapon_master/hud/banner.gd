extends VBoxContainer
## Announces a region, a room, a wave or a boss. The texts are already translated.

const FADE_SECONDS := 0.25

var _showing: Tween


func announce(headline: String, detail := "", seconds := 1.2, is_grand := false) -> void:
	var label: Label = %LevelName
	label.text = headline
	label.theme_type_variation = &"TitleLabel" if is_grand else &"HeadingLabel"
	(%Detail as Label).text = detail
	show()
	if _showing:
		_showing.kill()
	_showing = create_tween()
	_showing.tween_property(self, "modulate:a", 1.0, FADE_SECONDS).from(0.0)
	_showing.tween_property(self, "modulate:a", 0.0, FADE_SECONDS).set_delay(seconds)
	_showing.tween_callback(hide)
