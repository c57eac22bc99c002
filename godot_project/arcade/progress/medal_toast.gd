extends CanvasLayer
## Announces each medal in turn, over whatever is on the screen, and takes no input.

const SLIDE_SECONDS := 0.3

@export var sound: AudioStream
@export_range(0, 10, 0.1, "suffix:s") var seconds := 3.5

var _waiting: Array[Callable] = []
var _showing: Tween


func announce(medal: ArcadeMedal, unlocked: Array[ArcadeMode]) -> void:
	_waiting.append(_present.bind(medal, unlocked))
	if _showing == null:
		_show_next()


## Also drops those that are waiting.
func dismiss() -> void:
	_waiting.clear()
	if _showing:
		_showing.kill()
	_show_next()


func _show_next() -> void:
	_showing = null
	visible = not _waiting.is_empty()
	if visible:
		_waiting.pop_front().call()


func _present(medal: ArcadeMedal, unlocked: Array[ArcadeMode]) -> void:
	var titles := PackedStringArray()
	for mode: ArcadeMode in unlocked:
		titles.append(tr(mode.title))
	(%Picture as TextureRect).texture = medal.picture
	(%Headline as Label).text = tr("Medal earned: %s") % tr(medal.title)
	(%Detail as Label).text = tr("New mode: %s") % ", ".join(titles) if titles else medal.describe()
	Sound.play(sound)
	var above := -(%Strip as Control).size.y
	offset.y = above
	_showing = create_tween().set_ignore_time_scale().set_trans(Tween.TRANS_BACK)
	_showing.tween_property(self, "offset:y", 0.0, SLIDE_SECONDS).set_ease(Tween.EASE_OUT)
	_showing.tween_interval(seconds)
	_showing.tween_property(self, "offset:y", above, SLIDE_SECONDS).set_ease(Tween.EASE_IN)
	_showing.tween_callback(_show_next)
