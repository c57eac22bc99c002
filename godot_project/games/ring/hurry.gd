extends Prompt
## Speeds up what the player only watches once he taps or holds a key, and says so.

@export var boxing: BoxingMatch
@export_range(1, 8, 0.5, "suffix:x") var speed := 4.0
## So that the press which began the wait does not also hurry it.
@export_range(0, 2, 0.05, "suffix:s") var least_seconds := 0.5

var _watched := 0.0
var _is_hurried := false


func _physics_process(delta: float) -> void:
	_watched = _watched + delta if _is_watching() else 0.0
	var can_hurry := _watched > least_seconds
	_is_hurried = can_hurry and (_is_hurried or Input.is_action_pressed(&"ui_accept"))
	visible = can_hurry and not _is_hurried
	Feel.hurry = speed if _is_hurried else 1.0


func _input(event: InputEvent) -> void:
	if visible and Presses.chooses(event):
		_is_hurried = true


func _exit_tree() -> void:
	Feel.hurry = 1.0


## Never his own count, nor the card before a saved match goes on, perhaps in mid-blow.
func _is_watching() -> bool:
	var is_covered := not get_parent_control().is_visible_in_tree()
	if is_covered or boxing.is_replaying() or not boxing.auto_advance:
		return false
	if boxing.phase == "count":
		return boxing.player_pose != "down"
	return boxing.phase != "fighting"
