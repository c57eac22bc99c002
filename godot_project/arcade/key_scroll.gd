extends ScrollContainer
## A page of text that up and down scroll, since nothing on it takes the focus.
##
## With Follow Focus on, it leaves the keys to its buttons.

@export_range(100, 2000, 10, "suffix:px/s") var speed := 600.0


func _ready() -> void:
	visibility_changed.connect(_on_visibility_changed)
	_on_visibility_changed()


func _process(delta: float) -> void:
	scroll_vertical += roundi(Input.get_axis(&"ui_up", &"ui_down") * speed * delta)


func _on_visibility_changed() -> void:
	scroll_vertical = 0
	set_process(is_visible_in_tree() and not follow_focus)
