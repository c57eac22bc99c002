extends CharacterBody2D
## What a monster drops. It hops out, lands and waits. A potion waits for a wound.

@export_range(0, 9999, 1, "suffix:hp") var healing := 0
@export var gives_life := false
@export var sound: AudioStream
@export var spark_scene: PackedScene
@export var hop := Vector2(0, -300)

## While he is within reach.
var _hero: Hero


func _ready() -> void:
	velocity = hop


func _physics_process(delta: float) -> void:
	velocity += get_gravity() * delta
	move_and_slide()
	set_physics_process(not is_on_floor() and position.y < 2000.0)


func _on_body_entered(body: Node2D) -> void:
	var hero := body as Hero
	if hero:
		_hero = hero
		hero.stats.health_changed.connect(_offer.unbind(3), CONNECT_DEFERRED)
		_offer()


func _on_body_exited(body: Node2D) -> void:
	if body == _hero:
		_hero.stats.health_changed.disconnect(_offer.unbind(3))
		_hero = null


func _offer() -> void:
	var hero := _hero
	if hero == null or hero.stats.is_dead() or is_queued_for_deletion():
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
