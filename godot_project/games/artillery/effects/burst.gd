extends Sprite2D
## Plays its row of frames and the particles under it once, and goes.

@export_range(0.1, 3, 0.05, "suffix:s") var seconds := 0.6
## So many of its first frames are a flash, which Reduce flashing leaves out.
@export_range(0, 8) var bright_frames := 2


func _ready() -> void:
	var lifetime := seconds
	for particles: CPUParticles2D in get_children():
		particles.restart()
		lifetime = maxf(lifetime, particles.lifetime)
	frame = bright_frames if Settings.is_on("reduce_flashing") else 0
	var playing := create_tween()
	playing.tween_property(self, "frame", hframes - 1, seconds)
	playing.tween_property(self, "self_modulate:a", 0.0, 0.1)
	playing.tween_callback(queue_free).set_delay(lifetime - seconds)
