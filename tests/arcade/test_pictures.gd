extends TestCase


func test_an_export_holds_sprites_at_half_size_and_tiles_whole():
	var goat = load("res://games/garden/art/goat.png")
	var tiles = load("res://games/garden/art/tiles.png")
	var zoom = 1 if OS.has_feature("editor") else 2
	same(goat.get_size(), Vector2(512, 672))
	same(Vector2(goat.get_image().get_size()) * zoom, goat.get_size())
	same(Vector2(tiles.get_image().get_size()), tiles.get_size())
