extends Node
## Plays a piece of music while its screen is up.

@export var stream: AudioStream


func _ready() -> void:
	Sound.play_music(stream)
