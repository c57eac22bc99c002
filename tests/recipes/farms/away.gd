extends Node2D

const PATH := "user://field.json"

@export var field_scene: PackedScene

var field: Node2D

@onready var save: ArcadeSave = $ArcadeSave


func enter_field() -> void:
	field = field_scene.instantiate()
	add_child(field)
	if FileAccess.file_exists(PATH):
		save.load_scene(field, PATH)


func leave_field() -> void:
	if save.save_scene(field, PATH):
		field.queue_free()
