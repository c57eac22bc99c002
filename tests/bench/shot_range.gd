extends "comparison.gd"
## A field of moving targets, and shots from all over it. Lengths are pixels, and in 3D there
## are 40 to a metre.

const Combat := preload("script_combat.gd")
const Shots := preload("script_shots.gd")
const TILE := 32
const WALL_LAYER := 1
const TARGET_LAYER := 2

var dimension := "2D"
var side := 4000.0
var bodies = []
var homes = []
var shooter
var space
var projectile
var shot_scene
var shot_hit
var free_tiles = []
var dice = RandomNumberGenerator.new()


func at(point: Vector2):
	return point if dimension == "2D" else Vector3(point.x, 0.0, point.y) / 40.0


func ball(radius):
	if dimension == "2D":
		return make("CircleShape2D", {radius = radius})
	return make("SphereShape3D", {radius = radius / 40.0})


func new_stats(team):
	var values = {max_health = HEALTH, health = HEALTH, team = team}
	var stats = part("CombatStats", Combat.Stats, values, make("Node" + dimension))
	stats.health_changed.connect(on_health_changed)
	return stats


func set_up(targets):
	dice.seed = 1
	free_tiles = []
	bodies = []
	homes = []
	shooter = new_stats(1)
	var shape = ball(10.0)
	var layers = {collision_layer = TARGET_LAYER, collision_mask = 0, monitoring = false}
	var script = Shots.Hurtbox2D if dimension == "2D" else Shots.Hurtbox3D
	for index in targets:
		var stats = new_stats(2)
		homes.append(Vector2(dice.randf(), dice.randf()) * side)
		bodies.append(stats.get_parent())
		bodies[-1].position = at(homes[-1])
		var properties = layers.merged({stats = stats})
		var hurtbox = part("CombatHurtbox" + dimension, script, properties, bodies[-1])
		make("CollisionShape" + dimension, {shape = shape}, hurtbox)
	shot_hit = part("CombatHit", Combat.Hit, {})
	space = make("CombatSpace" + dimension if is_native else "Node")
	var speed = at(Vector2(300.0, 0.0)).x
	projectile = make("CombatProjectile", {speed = speed, seconds = 10.0})
	projectile.hit = shot_hit if is_native else null
	shot_scene = pack_shot(Shots.Shot2D.new() if dimension == "2D" else Shots.Shot3D.new())


func pack_shot(shot):
	shot.collision_layer = 0
	shot.collision_mask = TARGET_LAYER | WALL_LAYER
	make("CollisionShape" + dimension, {shape = ball(4.0)}, shot).owner = shot
	var scene = PackedScene.new()
	scene.pack(shot)
	shot.free()
	return scene


## A border, and a short wall on about one tile in twenty.
func build_walls():
	var tiles = TileSet.new()
	tiles.tile_size = Vector2i(TILE, TILE)
	tiles.add_physics_layer()
	var source = TileSetAtlasSource.new()
	var picture = Image.create_empty(TILE, TILE, false, Image.FORMAT_L8)
	source.texture = ImageTexture.create_from_image(picture)
	source.texture_region_size = tiles.tile_size
	source.create_tile(Vector2i.ZERO)
	var source_id = tiles.add_source(source)
	var corners = [Vector2(-1, -1), Vector2(1, -1), Vector2(1, 1), Vector2(-1, 1)]
	var tile = source.get_tile_data(Vector2i.ZERO, 0)
	tile.add_collision_polygon(0)
	tile.set_collision_polygon_points(0, 0, corners.map(func(each): return each * TILE / 2.0))
	var map = make("TileMapLayer", {tile_set = tiles})
	var count = int(side / TILE)
	for index in count:
		for cell in [[index, 0], [index, count - 1], [0, index], [count - 1, index]]:
			map.set_cell(Vector2i(cell[0], cell[1]), source_id, Vector2i.ZERO)
	for wall in count * count / 100:
		var start = Vector2i(dice.randi() % count, dice.randi() % count)
		for step in 5:
			var way = Vector2i.RIGHT if wall % 2 else Vector2i.DOWN
			map.set_cell(start + way * step, source_id, Vector2i.ZERO)
	map.update_internals()
	for index in count * count:
		if map.get_cell_source_id(Vector2i(index % count, index / count)) < 0:
			free_tiles.append(Vector2(index % count + 0.5, index / count + 0.5) * TILE)


func move_targets():
	var time = Engine.get_physics_frames() / 30.0
	for index in bodies.size():
		bodies[index].position = at(homes[index] + Vector2.from_angle(time + index) * 30.0)


func in_flight():
	return space.get_count() if is_native else space.get_child_count()


## The places and the directions of some shots, made ahead so that only firing them is timed.
func plan_shots(count):
	var plan = [[], []]
	for index in count:
		var place = Vector2(dice.randf(), dice.randf()) * side
		plan[0].append(at(free_tiles[dice.randi() % free_tiles.size()] if free_tiles else place))
		plan[1].append(at(Vector2.from_angle(dice.randf() * TAU)).normalized())
	return plan


func fire(plan):
	var places = PackedVector2Array(plan[0]) if dimension == "2D" else PackedVector3Array(plan[0])
	var ways = PackedVector2Array(plan[1]) if dimension == "2D" else PackedVector3Array(plan[1])
	var method = "fire_%s_%s" % ["kit" if is_native else "script", dimension.to_lower()]
	call(method, places, ways)


func fire_kit_2d(places: PackedVector2Array, ways: PackedVector2Array) -> void:
	var own: CombatSpace2D = space
	for index: int in places.size():
		own.fire(projectile, places[index], ways[index], shooter)


func fire_kit_3d(places: PackedVector3Array, ways: PackedVector3Array) -> void:
	var own: CombatSpace3D = space
	for index: int in places.size():
		own.fire(projectile, places[index], ways[index], shooter)


func fire_script_2d(places: PackedVector2Array, ways: PackedVector2Array) -> void:
	for index: int in places.size():
		var shot: Shots.Shot2D = shot_scene.instantiate()
		shot.hit = shot_hit
		shot.attacker = shooter
		shot.seconds = 10.0
		shot.position = places[index]
		shot.velocity = ways[index] * 300.0
		space.add_child(shot)


func fire_script_3d(places: PackedVector3Array, ways: PackedVector3Array) -> void:
	for index: int in places.size():
		var shot: Shots.Shot3D = shot_scene.instantiate()
		shot.hit = shot_hit
		shot.attacker = shooter
		shot.seconds = 10.0
		shot.position = places[index]
		shot.velocity = ways[index] * 7.5
		space.add_child(shot)


## The mean frame in ms, with no shots and with this many, and the hits that those dealt.
func fly(shots, frame_count):
	await frame_times(10, move_targets)
	var empty = mean(await frame_times(frame_count, move_targets)) / 1000.0
	var refill = func():
		move_targets()
		fire(plan_shots(shots - in_flight()))
	await frame_times(10, refill)
	heard = 0
	var full = mean(await frame_times(frame_count, refill)) / 1000.0
	await get_tree().process_frame
	return {empty = empty, full = full, hits = heard}
