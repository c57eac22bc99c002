extends TestCase


func test_an_export_holds_sprites_at_half_size_and_tiles_whole():
	var goat = load("res://games/garden/art/goat.png")
	var tiles = load("res://games/garden/art/tiles.png")
	var zoom = 1 if OS.has_feature("editor") else 2
	same(goat.get_size(), Vector2(512, 672))
	same(Vector2(goat.get_image().get_size()) * zoom, goat.get_size())
	same(Vector2(tiles.get_image().get_size()), tiles.get_size())


func test_every_frame_of_an_animation_lies_on_a_picture():
	for path in files("res://games", ".tres") + files("res://addons/arcade_kit", ".tres"):
		var sheet = load(path) if can_load(path) else null
		if sheet is SpriteFrames:
			for animation in sheet.get_animation_names():
				for index in sheet.get_frame_count(animation):
					var what = "%s %d in %s" % [animation, index, path]
					check(is_on_picture(sheet.get_frame_texture(animation, index)), what)


## A frame with no texture is a blank on purpose, as at the end of a death.
func is_on_picture(frame):
	if frame is not AtlasTexture:
		return true
	return (
		frame.atlas != null and Rect2(Vector2.ZERO, frame.atlas.get_size()).encloses(frame.region)
	)
