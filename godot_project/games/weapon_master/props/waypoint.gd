class_name Waypoint
extends Area2D
## A checkpoint, or the gate at a level's end.

signal reached

@export var ends_level := false
@export var sound: AudioStream

var _passed := false


func _on_body_entered(body: Node2D) -> void:
	if body is Hero and not _passed:
		_passed = true
		Sound.play(sound)
		reached.emit()
