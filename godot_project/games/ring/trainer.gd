extends PanelContainer
## Prompts the right move. Against an opponent who teaches, each lesson shows until it is learnt.

## A lesson is learnt after the player has done it this often.
const REPEATS := 3

@export var boxing: BoxingMatch

var _done: Dictionary[String, int] = {}
var _lesson := ""


func _ready() -> void:
	hide()
	set_process(boxing != null)
	if boxing:
		boxing.attack_avoided.connect(_count.unbind(2))
		boxing.punch_landed.connect(_count.unbind(3))


func _process(_delta: float) -> void:
	var lesson := _lesson_now()
	var urgent := lesson in ["GetUp", "Tired"]
	var taught: bool = boxing.opponent.teaches and _done.get(lesson, 0) < REPEATS
	visible = not lesson.is_empty() and not boxing.is_replaying() and (urgent or taught)
	if visible and lesson != _lesson:
		(%Hint as Prompt).repeat(%Lessons.get_node(lesson))
	_lesson = lesson if visible else ""


func _lesson_now() -> String:
	var pose := boxing.opponent_pose
	if boxing.phase != "fighting":
		return "GetUp" if boxing.phase == "count" and boxing.player_pose == "down" else ""
	if boxing.is_tired():
		return "Tired"
	if pose == "startled":
		return "Uppercut" if boxing.stars > 0 else "Counter"
	if pose.begins_with("tell"):
		return "Dodge" if _done.get("Dodge", 0) < REPEATS or pose != "tell_jab" else "Block"
	return {"guard_high": "Body", "guard_low": "Face"}.get(pose, _lesson)


func _count() -> void:
	_done[_lesson] = _done.get(_lesson, 0) + 1
