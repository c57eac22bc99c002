extends Sprite2D
## A tiled picture that stays under the middle of the view, so that it never ends.


func _process(_delta: float) -> void:
	if texture and is_visible_in_tree():
		var middle := get_canvas_transform().affine_inverse() * get_viewport_rect().get_center()
		position = middle.snapped(texture.get_size() * scale)
