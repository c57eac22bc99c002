extends "fighter.gd"
## Walks at its prey. Its Touch does the harm.

@export var prey: Node2D
@export_range(0, 1000, 1, "suffix:px") var sight := 190.0
@export_range(0, 100, 1, "suffix:px") var stop_at := 20.0


func _physics_process(_delta: float) -> void:
	var heading := Vector2.ZERO
	if is_instance_valid(prey) and prey.is_physics_processing():
		var way := prey.global_position - global_position
		var has_noticed := way.length() < sight or stats.get_health_ratio() < 1.0
		if has_noticed and way.length() > stop_at:
			heading = way.normalized()
	walk(heading)


## The nearest that stands.
func choose_prey(heroes: Array) -> void:
	var shortest := INF
	for hero: Node2D in heroes:
		var distance := global_position.distance_to(hero.global_position)
		if hero.is_physics_processing() and distance < shortest:
			shortest = distance
			prey = hero
