@tool
extends Texture2D
## A boxer's sheet that is loaded when it is first drawn. The career holds every boxer, and each
## sheet takes 5 MB.

@export_file("*.png") var path: String

var _sheet: Texture2D


func _get_width() -> int:
	return get_sheet().get_width()


func _get_height() -> int:
	return get_sheet().get_height()


func _draw_rect_region(
	item: RID, rect: Rect2, region: Rect2, color: Color, transpose: bool, clip_uv: bool
) -> void:
	get_sheet().draw_rect_region(item, rect, region, color, transpose, clip_uv)


func get_sheet() -> Texture2D:
	if _sheet == null:
		_sheet = load(path)
	return _sheet


## Call it once nothing shows the sheet.
func unload() -> void:
	_sheet = null
