extends Area2D
## Gives the hero something once, as he touches it: a coin, a chest or a campfire.

signal found

@export var points := 0
## For the purse.
@export_range(0, 100) var coins := 0
## Upgrades to choose.
@export_range(0, 5) var picks := 0
@export_range(0, 9999, 1, "suffix:hp") var healing := 0
## The animation of its Sprite afterwards. When empty, it vanishes.
@export var afterwards: StringName
@export var sound: AudioStream
@export var spark_scene: PackedScene

@export_storage var is_taken := false:
	set(value):
		is_taken = value
		if is_taken and afterwards:
			(%Sprite as AnimatedSprite2D).play(afterwards)


func _on_body_entered(body: Node2D) -> void:
	var hero := body as Hero
	if hero == null or hero.stats.is_dead() or is_taken:
		return
	is_taken = true
	if healing > 0:
		hero.stats.heal(healing)
		hero.numbers.pop(-healing)
	Sound.play(sound, 0.05)
	Feel.spawn(spark_scene, self, Vector2(0, -14))
	found.emit()
	if afterwards.is_empty():
		queue_free()
