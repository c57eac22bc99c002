@tool
extends Texture2D
## A boxer's sheet that is loaded when it is first drawn. The career holds every boxer, and each
## sheet takes 5 MB.

## From the top. All but the last are equally tall, and no frame lies on two.
@export_file("*.png") var strip_paths: Array[String] = []

var _strips: Array[Texture2D] = []


func _get_width() -> int:
	return get_strips()[0].get_width()


func _get_height() -> int:
	var height := 0
	for strip: Texture2D in get_strips():
		height += strip.get_height()
	return height


func _draw_rect_region(
	item: RID, rect: Rect2, region: Rect2, color: Color, transpose: bool, clip_uv: bool
) -> void:
	var part := part_at(region)
	part.atlas.draw_rect_region(item, rect, part.region, color, transpose, clip_uv)


## The strip that holds a region of the sheet, and where.
func part_at(region: Rect2) -> AtlasTexture:
	var strip_height := get_strips()[0].get_height()
	var index := floori(region.position.y / strip_height)
	var part := AtlasTexture.new()
	part.atlas = _strips[index]
	part.region = Rect2(region.position + Vector2.UP * index * strip_height, region.size)
	return part


## All at once, since loading one in mid-fight would cost a frame.
func get_strips() -> Array[Texture2D]:
	if _strips.is_empty():
		_strips.assign(strip_paths.map(load))
	return _strips


## Call it once nothing shows the sheet.
func unload() -> void:
	_strips.clear()
