extends Label
## Words centred on something in the world. They slide sideways rather than leave the screen.

const MARGIN := 6.0


func _ready() -> void:
	visibility_changed.connect(_on_visibility_changed)
	_on_visibility_changed()


func _process(_delta: float) -> void:
	var to_screen := (get_parent() as CanvasItem).get_global_transform_with_canvas()
	var zoom := to_screen.get_scale().x
	var reach := get_minimum_size().x * scale.x * zoom / 2.0 + MARGIN
	var screen_width := get_viewport_rect().size.x
	var home := to_screen.origin.x
	var slide := clampf(home, reach, screen_width - reach) - home
	pivot_offset.x = size.x / 2.0
	position.x = clampf(slide, -reach, reach) / zoom - size.x / 2.0


func _on_visibility_changed() -> void:
	set_process(is_visible_in_tree())
