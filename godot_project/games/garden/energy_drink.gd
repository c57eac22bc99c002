extends Area2D

@export_range(0, 1000, 1, "suffix:sp") var stamina := 100
@export var sound: AudioStream
@export var puff_scene: PackedScene


func _on_body_entered(body: Node2D) -> void:
	if body is Gardener:
		(body as Gardener).stats.change_stamina(stamina)
		Sound.play(sound)
		Feel.spawn(puff_scene, self)
		queue_free()
