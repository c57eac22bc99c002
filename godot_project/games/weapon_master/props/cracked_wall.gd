extends StaticBody2D
## Crumbles under a few blows. Whatever is its child, such as tiles painted over a nook, goes too.

const CRUMBLING_SECONDS := 0.5

@export var hit_sound: AudioStream
@export var crumble_sound: AudioStream


func _on_damaged(_amount: int, _source: Variant, _critical: bool) -> void:
	Sound.play(hit_sound, 0.1)
	Feel.flash(%Sprite)
	(%Rubble as CPUParticles2D).restart()


func _on_died() -> void:
	collision_layer = 0
	Sound.play(crumble_sound)
	Feel.impact(6.0)
	var crumbling := create_tween()
	crumbling.tween_property(self, "modulate:a", 0.0, CRUMBLING_SECONDS)
	crumbling.tween_callback(queue_free)
