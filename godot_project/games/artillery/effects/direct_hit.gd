extends Node2D
## Cheers a shell that struck a tank itself.

@export var sound: AudioStream
@export_range(0.3, 3, 0.05, "suffix:s") var seconds := 0.9
@export_range(0, 30, 0.5, "suffix:px") var shake := 9.0
@export_range(0, 20, 1, "suffix:frames") var pause_frames := 7


func _ready() -> void:
	Sound.play(sound)
	Feel.impact(shake, pause_frames)
	($Stars as CPUParticles2D).restart()
	var words: Label = %Words
	var showing := create_tween()
	var growing := showing.tween_property(words, "scale", words.scale, 0.2).from(Vector2.ZERO)
	growing.set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
	showing.tween_property(self, "modulate:a", 0.0, 0.2).set_delay(seconds)
	showing.tween_callback(queue_free)
