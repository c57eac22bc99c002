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
	strip_at(region).draw_rect_region(item, rect, place_of(region), color, transpose, clip_uv)


## The strip that holds a region of the sheet.
func strip_at(region: Rect2) -> Texture2D:
	return get_strips()[floori(region.position.y / get_strips()[0].get_height())]


## Where a region of the sheet lies on its strip.
func place_of(region: Rect2) -> Rect2:
	region.position.y = fmod(region.position.y, get_strips()[0].get_height())
	return region


## All at once, since loading one in mid-fight would cost a frame.
func get_strips() -> Array[Texture2D]:
	if _strips.is_empty():
		_strips.assign(strip_paths.map(load))
	return _strips


## Call it once nothing shows the sheet.
func unload() -> void:
	_strips.clear()
