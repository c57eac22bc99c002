extends Prompt
## Speeds up what the player only watches once he taps or holds a key, and says so.

## Not the keys that run, since he walks in on a boss with one held.
const KEYS: Array[StringName] = [&"hero_attack", &"hero_jump", &"hero_dodge", &"ui_accept"]

@export var hero: Hero
@export_range(1, 8, 0.5, "suffix:x") var speed := 4.0
## Presses left over from the fight hurry nothing for this long.
@export_range(0, 2, 0.05, "suffix:s") var least_seconds := 0.6

var _watched := 0.0


func _physics_process(delta: float) -> void:
	if hero.is_held or hero.stats.is_dead():
		_watched += delta
	elif _watched > 0.0:
		_watched = 0.0
		Feel.hurry = 1.0
	visible = _watched > least_seconds and Feel.hurry == 1.0
	if visible and KEYS.any(Input.is_action_pressed):
		Feel.hurry = speed


func _input(event: InputEvent) -> void:
	if visible and (Presses.chooses(event) or KEYS.any(event.is_action_pressed)):
		Feel.hurry = speed
