extends Area2D
## Throws the hero up as he steps on it.

@export_range(0, 1500, 1, "suffix:px/s") var speed := 800.0
@export var sound: AudioStream


func _on_body_entered(body: Node2D) -> void:
	if body is Hero:
		(body as Hero).bounce(speed)
		(%Sprite as AnimatedSprite2D).play()
		Sound.play(sound)
