extends CharacterBody2D
## What a monster drops. It hops out, lands and waits. A potion waits for a wound.

@export_range(0, 9999, 1, "suffix:hp") var healing := 0
@export var gives_life := false
@export var sound: AudioStream
@export var spark_scene: PackedScene
@export var hop := Vector2(0, -300)


func _ready() -> void:
	velocity = hop


func _physics_process(delta: float) -> void:
	velocity += get_gravity() * delta
	move_and_slide()
	set_physics_process(not is_on_floor() and position.y < 2000.0)


func _on_body_entered(body: Node2D) -> void:
	var hero := body as Hero
	if hero == null or hero.stats.is_dead():
		return
	if healing > 0:
		if hero.stats.health == hero.stats.max_health:
			return
		hero.stats.heal(healing)
		hero.numbers.pop(-healing)
	if gives_life and hero.lives:
		hero.lives.collect_drop()
	Sound.play(sound)
	Feel.spawn(spark_scene, self, Vector2(0, -14))
	queue_free()
