@tool
extends EditorExportPlugin
## Exports a picture whose pixels all come in blocks of 2 by 2 with one pixel for each block.
##
## The texture keeps its size, so with nearest filtering it looks the same. Others are left alone.

const FOLDERS: Array[String] = ["res://arcade", "res://games"]
## A .ctex file begins with the texture's size and flags. The image follows, with a size of its own.
const HEADER_BYTES := 36
const AS_WEBP := 2

## A TileSet cuts its picture up by pixels, so it needs them all.
var _tile_pictures: Dictionary[String, bool] = {}


func _get_name() -> String:
	return "PixelExport"


func _export_begin(_features: PackedStringArray, _debug: bool, _path: String, _flags: int) -> void:
	_tile_pictures.clear()
	_find_tile_pictures("res://")


func _export_file(path: String, type: String, _features: PackedStringArray) -> void:
	var is_ours := FOLDERS.any(func(folder: String) -> bool: return path.begins_with(folder + "/"))
	if type != "CompressedTexture2D" or not is_ours or _tile_pictures.has(path):
		return
	var half := halve((load(path) as Texture2D).get_image())
	var imported := ConfigFile.new()
	if half == null or imported.load(path + ".import") != OK:
		return
	var texture_path: String = imported.get_value("remap", "path")
	var header := FileAccess.get_file_as_bytes(texture_path).slice(0, HEADER_BYTES)
	imported.erase_section("deps")
	imported.erase_section("params")
	add_file(texture_path, header + _encode(half), false)
	add_file(path + ".import", imported.encode_to_text().to_utf8_buffer(), false)
	skip()


## Null if anything would be lost.
static func halve(image: Image) -> Image:
	var size := image.get_size()
	if image.is_compressed() or image.has_mipmaps() or size % 2 != Vector2i.ZERO:
		return null
	var half: Image = image.duplicate()
	half.resize(size.x >> 1, size.y >> 1, Image.INTERPOLATE_NEAREST)
	var doubled: Image = half.duplicate()
	doubled.resize(size.x, size.y, Image.INTERPOLATE_NEAREST)
	return half if _what_shows(doubled) == _what_shows(image) else null


## The importer gives transparent pixels the colours of their neighbours.
static func _what_shows(image: Image) -> PackedByteArray:
	var copy: Image = image.duplicate()
	copy.premultiply_alpha()
	return copy.get_data()


func _encode(image: Image) -> PackedByteArray:
	var webp := image.save_webp_to_buffer()
	var bytes := StreamPeerBuffer.new()
	bytes.put_u32(AS_WEBP)
	bytes.put_u16(image.get_width())
	bytes.put_u16(image.get_height())
	bytes.put_u32(image.get_mipmap_count())
	bytes.put_u32(image.get_format())
	bytes.put_u32(webp.size())
	return bytes.data_array + webp


func _find_tile_pictures(folder: String) -> void:
	for file: String in DirAccess.get_files_at(folder):
		var path := folder.path_join(file)
		if file.get_extension() not in ["tres", "tscn"]:
			continue
		if "TileSetAtlasSource" in FileAccess.get_file_as_string(path):
			for dependency: String in ResourceLoader.get_dependencies(path):
				_tile_pictures[ResourceUID.ensure_path(dependency.get_slice("::", 0))] = true
	for inner: String in DirAccess.get_directories_at(folder):
		_find_tile_pictures(folder.path_join(inner))
