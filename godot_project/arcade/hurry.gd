extends Prompt
## Speeds up what the player only watches once he taps or holds a key, and says so.
##
## A game extends it, to say when he only watches and which keys hurry.

@export_range(1, 8, 0.5, "suffix:x") var speed := 4.0
## So that the press which began the wait does not also hurry it.
@export_range(0, 2, 0.05, "suffix:s") var least_seconds := 0.5

var _watched := 0.0
var _is_hurried := false


func _physics_process(delta: float) -> void:
	if _is_watching():
		_watched += delta
	else:
		begin_again()
	var can_hurry := _watched > least_seconds
	if can_hurry and _keys().any(Input.is_action_pressed):
		_is_hurried = true
	visible = can_hurry and not _is_hurried
	Feel.hurry = speed if _is_hurried else _usual_speed()


func _input(event: InputEvent) -> void:
	if visible and (Presses.chooses(event) or _keys().any(event.is_action_pressed)):
		_is_hurried = true


func _exit_tree() -> void:
	Feel.hurry = 1.0


## For a moment that deserves a look, such as the end of a round.
func begin_again() -> void:
	_watched = 0.0
	_is_hurried = false


func _is_watching() -> bool:
	return false


func _keys() -> Array[StringName]:
	return [&"ui_accept"]


func _usual_speed() -> float:
	return 1.0
