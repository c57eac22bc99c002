extends ScrollContainer
## A page of text that up and down scroll, since nothing on it takes the focus.
##
## With Follow Focus on, it leaves the keys to its buttons.

@export_range(100, 2000, 10, "suffix:px/s") var speed := 600.0

@onready var _content: Control = get_child(0)


func _ready() -> void:
	_content.minimum_size_changed.connect(_keep_room_for_bar)
	_keep_room_for_bar()
	visibility_changed.connect(_on_visibility_changed)
	_on_visibility_changed()


func _process(delta: float) -> void:
	scroll_vertical += roundi(Input.get_axis(&"ui_up", &"ui_down") * speed * delta)


## A bar that widened the page would wrap its text less, and so come and go for ever.
func _keep_room_for_bar() -> void:
	var bar := get_v_scroll_bar().get_minimum_size().x
	var gap := get_theme_constant(&"scrollbar_h_separation")
	custom_minimum_size.x = _content.get_combined_minimum_size().x + bar + gap


func _on_visibility_changed() -> void:
	scroll_vertical = 0
	set_process(is_visible_in_tree() and not follow_focus)
