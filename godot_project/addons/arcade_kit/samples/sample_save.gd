extends ArcadeSave
## Saves the sample that it is in at one key, and loads it at another.

@export var path := ""

var can_save := true
var can_load := true


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"sample_save"):
		_tell(_save())
	elif event.is_action_pressed(&"sample_load"):
		_tell(_load())


func _save() -> String:
	if not can_save:
		return "You cannot save now"
	return "Saved" if save_scene(owner, path) else last_error


func _load() -> String:
	if not can_load:
		return "You cannot load now"
	return "Loaded" if load_scene(owner, path) else last_error


func _tell(news: String) -> void:
	($Hud/News as Label).text = news
	($Hud/News as Label).show()
	($Hud/Fade as Timer).start()
