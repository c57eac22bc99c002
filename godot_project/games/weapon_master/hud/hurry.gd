extends "res://arcade/hurry.gd"
## Hurries a boss's entrance and end, and the hero's return.

@export var hero: Hero


func _is_watching() -> bool:
	return hero.is_held or hero.stats.is_dead()


## Not the keys that run, since he walks in on a boss with one held.
func _keys() -> Array[StringName]:
	return [&"hero_attack", &"hero_jump", &"hero_dodge", &"ui_accept"]
