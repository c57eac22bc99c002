extends CanvasLayer
## Announces each medal in turn, and takes no input.
##
## It shows only where it covers no player and nothing that can be read or pressed, and waits for
## such a place.

const FreeSpace := preload("../free_space.gd")
const FADE_SECONDS := 0.3

@export var sound: AudioStream
@export_range(0, 10, 0.1, "suffix:s") var seconds := 3.5

var _waiting: Array[Callable] = []
var _showing: Tween
var _describe_shown: Callable
var _has_sounded := false

@onready var _panel: Control = %Panel
@onready var _looks: Timer = %Looks


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and _showing:
		_describe_shown.call()


func announce(game: ArcadeGame, medal: ArcadeMedal, unlocked: Array[ArcadeMode]) -> void:
	_waiting.append(_present.bind(game, medal, unlocked))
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
	hide()
	_looks.stop()
	if _waiting:
		_waiting.pop_front().call()


func _present(game: ArcadeGame, medal: ArcadeMedal, unlocked: Array[ArcadeMode]) -> void:
	_describe_shown = _describe.bind(game, medal, unlocked)
	_describe_shown.call()
	_has_sounded = false
	_panel.modulate.a = 0.0
	_showing = create_tween().set_ignore_time_scale()
	_showing.tween_property(_panel, "modulate:a", 1.0, FADE_SECONDS)
	_showing.tween_interval(seconds)
	_showing.tween_property(_panel, "modulate:a", 0.0, FADE_SECONDS)
	_showing.tween_callback(_show_next)
	_looks.start()
	# A container that is hidden does not measure its text.
	show()
	_find_place()


func _describe(game: ArcadeGame, medal: ArcadeMedal, unlocked: Array[ArcadeMode]) -> void:
	var titles := PackedStringArray()
	for mode: ArcadeMode in unlocked:
		titles.append(tr(mode.title))
	var detail := medal.describe(Arcade.medals.goal_of(game, medal))
	(%Picture as TextureRect).texture = medal.picture
	(%Headline as Label).text = tr("Medal earned: %s") % tr(medal.title)
	(%Detail as Label).text = tr("New mode: %s") % ", ".join(titles) if titles else detail


func _find_place() -> void:
	if _showing == null:
		return
	if visible:
		_panel.reset_size()
	var space := FreeSpace.new(%Frame, self)
	var area := _panel.get_global_rect()
	if not _has_sounded or not space.is_free(area):
		area = space.find(area.size)
	visible = area.has_area()
	if not visible:
		_showing.pause()
		return
	_panel.global_position = area.position
	_showing.play()
	if not _has_sounded:
		_has_sounded = true
		Sound.play(sound)
