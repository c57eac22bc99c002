extends "shot_case.gd"


## A wall of tiles across the line of fire, from x = 16 to 32.
func tile_wall():
	if dimension == "3D":
		var library = MeshLibrary.new()
		library.create_item(0)
		var cube = make("BoxShape3D", {size = Vector3.ONE * 16.0})
		library.set_item_shapes(0, [cube, Transform3D.IDENTITY])
		var grid = make("GridMap", {mesh_library = library, cell_size = Vector3.ONE * 16.0})
		grid.position.y = -8.0
		for row in [-1, 0]:
			grid.set_cell_item(Vector3i(1, 0, row), 0)
		return grid
	var map = make("TileMapLayer", {tile_set = solid_tiles()})
	for row in [-1, 0]:
		map.set_cell(Vector2i(1, row), 0, Vector2i.ZERO)
	return map


func solid_tiles():
	var tiles = TileSet.new()
	tiles.add_physics_layer()
	var picture = ImageTexture.create_from_image(Image.create_empty(16, 16, false, Image.FORMAT_L8))
	var source = make("TileSetAtlasSource", {texture = picture})
	source.create_tile(Vector2i.ZERO)
	tiles.add_source(source)
	var tile = source.get_tile_data(Vector2i.ZERO, 0)
	tile.add_collision_polygon(0)
	var corners = [Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)]
	tile.set_collision_polygon_points(0, 0, corners)
	return tiles


func test_a_tile_map_is_a_wall_also_along_a_seam_and_until_it_is_dug_away():
	var map = tile_wall()
	var victim = target(40.0)
	await steps(3)
	shoot(bolt())
	fire_many({speed = 9000.0})
	space.advance(1.0)
	same(victim.health, 100)
	map.clear()
	await steps(3)
	shoot(bolt())
	same(victim.health, 90)


## With many shots, the space remembers where the tiles are.
func test_a_tile_map_that_moves_or_gains_tiles_stops_a_crowd_of_shots_where_it_is_now():
	var map = tile_wall()
	var ends = listen(space, ["ended"])
	var add_tiles = func():
		for row in [-1, 0]:
			if dimension == "2D":
				map.set_cell(Vector2i(0, row), 0, Vector2i.ZERO)
			else:
				map.set_cell_item(Vector3i(0, 0, row), 0)
	var changes = {16.0: func(): pass, 30.0: func(): map.position.x = 14.0, 14.0: add_tiles}
	space.auto_advance = true
	for face in changes:
		ends.clear()
		fire_many()
		await steps(6)
		changes[face].call()
		await steps(40)
		same(ends.size(), 80)
		check(ends.all(func(end): return absf(end[1].x + 0.25 - face) < 0.1), str(ends[0]))
