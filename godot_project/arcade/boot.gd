extends Control
## The first scene. It needs no library, so that it can say when there is none.

@export_file("*.tscn") var title_scene: String


func _ready() -> void:
	if ClassDB.class_exists(&"CombatStats"):
		get_tree().change_scene_to_file.call_deferred(title_scene)
	else:
		(%Message as Control).show()
