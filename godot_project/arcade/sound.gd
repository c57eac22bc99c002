extends Node
## The autoload Sound: music, and effects that outlast whatever made them.

## The mixer has let go by its first turn this long after a stop. A busy computer gives it late.
const RELEASE_MSEC := 120
const LONGEST_EXIT_MSEC := 1000

@export var move_sound: AudioStream
@export var confirm_sound: AudioStream

## The effects begun in this frame: copies would only add up in loudness.
var _begun: Array[AudioStream] = []
var _next := 0

@onready var _music: AudioStreamPlayer = %Music
@onready var _voices := %Voices.get_children()


func _ready() -> void:
	get_viewport().gui_focus_changed.connect(play.bind(move_sound).unbind(1))


func _process(_delta: float) -> void:
	_begun.clear()
	set_process(false)


## The mixer lets go of a stream only on its next turn, and the engine would report it as leaked.
func _exit_tree() -> void:
	propagate_call(&"stop")
	var stopped_at := Time.get_ticks_msec()
	while Time.get_ticks_msec() - stopped_at < LONGEST_EXIT_MSEC:
		OS.delay_msec(10)
		var mixed_at := Time.get_ticks_msec() - AudioServer.get_time_since_last_mix() * 1000.0
		if mixed_at > stopped_at + RELEASE_MSEC:
			break


## [param variety] is how far the pitch may stray, as a share.
func play(stream: AudioStream, variety := 0.0) -> void:
	if stream == null or _begun.has(stream):
		return
	_begun.append(stream)
	set_process(true)
	_next = (_next + 1) % _voices.size()
	var voice: AudioStreamPlayer = _voices[_next]
	voice.stream = stream
	voice.pitch_scale = 1.0 + randf_range(-variety, variety)
	voice.play()


func confirm() -> void:
	play(confirm_sound)


## Null is silence. The music that is already playing goes on.
func play_music(stream: AudioStream) -> void:
	if stream != _music.stream:
		_music.stream = stream
		_music.playing = stream != null
