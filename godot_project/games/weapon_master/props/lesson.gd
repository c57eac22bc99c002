extends Area2D
## Shows a hint while the hero is in it.

## The name of a child of the HUD's Hints.
@export var lesson: StringName

@onready var _hints := ArcadeHints.of(self)


## The player has done what it says.
func finish() -> void:
	if _hints:
		_hints.finish(lesson)


func _on_body_entered(_body: Node2D) -> void:
	if _hints:
		_hints.teach(lesson, [self])


func _on_body_exited(_body: Node2D) -> void:
	if is_instance_valid(_hints) and _hints.is_inside_tree():
		_hints.withdraw(lesson)
