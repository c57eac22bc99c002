extends Area2D
## Asks for a hint as the hero walks in.

const Hints := preload("../hud/hints.gd")

## The name of a child of the HUD's Hints.
@export var lesson: StringName


func _on_body_entered(_body: Node2D) -> void:
	Hints.teach(self, lesson)
