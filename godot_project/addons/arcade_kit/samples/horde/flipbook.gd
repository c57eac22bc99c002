extends Node2D
## Plays a strip of square pictures at many places, with no node for each.

@export var strip: Texture2D
@export_range(0.05, 2, 0.01, "suffix:s") var seconds := 0.3

# The place, the radius and the age of each.
var _plays: Array[Vector4] = []


func _process(delta: float) -> void:
	if _plays.is_empty():
		return
	for index: int in _plays.size():
		_plays[index].w += delta / seconds
	while not _plays.is_empty() and _plays[0].w >= 1.0:
		_plays.pop_front()
	queue_redraw()


func _draw() -> void:
	var side := float(strip.get_height())
	for each: Vector4 in _plays:
		var picture := Rect2(floorf(each.w * strip.get_width() / side) * side, 0.0, side, side)
		draw_texture_rect_region(strip, Rect2(each.x, each.y, 0, 0).grow(each.z), picture)


func play(place: Vector2, radius := 12.0) -> void:
	_plays.append(Vector4(place.x, place.y, radius, 0.0))
