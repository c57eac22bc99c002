extends AnimatedSprite2D
## A short sight, with its sound.

@export var sound: AudioStream


func _ready() -> void:
	Sound.play(sound, 0.06)
