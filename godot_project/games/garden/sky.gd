extends Node
## Shows the hour as a tint, and the weather as the child that is named after it.

@export var clock: GameClock
## From midnight to midnight.
@export var daylight: Gradient


func _ready() -> void:
	show_weather("clear", false)
	show_hour()


func show_hour() -> void:
	if clock:
		var share := (clock.hour + clock.minute / 60.0) / 24.0
		(%Daylight as CanvasModulate).color = daylight.sample(share)


func show_weather(event_name: String, severe: bool) -> void:
	for effect: Control in %Effects.get_children():
		var active := effect.name == event_name.to_pascal_case()
		var particles: CPUParticles2D = effect.get_node("Centre/Particles")
		particles.emitting = active
		particles.speed_scale = 1.6 if severe else 1.0
		(effect.get_node("Sound") as AudioStreamPlayer).playing = active
		var strength := (1.0 if severe else 0.55) * float(active)
		create_tween().tween_property(effect, "self_modulate:a", strength, 1.0)
