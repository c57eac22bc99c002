extends "fights_case.gd"
## docs/guides/projectiles.md

var space
var bow
var slimes


## Three slimes in a row, at 100, 140 and 240.
func begin_with_bow(values = {}):
	begin(100.0)
	slimes = [slime, creature("Second", 2, Vector2(140, 0)), creature("Third", 2, Vector2(240, 0))]
	space = add(level, "CombatSpace2D")
	var script = recipe("projectiles/bow.gd")
	bow = add(hero, "Marker2D", {script = script, space = space, arrow = shot_of(10, values)})


func shoot():
	bow.shoot()
	await frames(130)


func test_each_arrow_in_the_table():
	var rows = [
		[{}, [90, 100, 100]],
		[{pierce = 2}, [90, 90, 90]],
		[{burst_radius = 60}, [90, 90, 100]],
		[{count = 5, spread = 40}, [90, 100, 100]],
	]
	for row in rows:
		begin_with_bow(row[0])
		await run()
		await shoot()
		same(health_of([hero] + slimes), [100] + row[1], str(row[0]))
		same(space.get_count(), 0)
		level.free()


func test_a_homing_arrow_turns_and_a_plain_one_misses():
	for row in [[0, 300], [360, 290]]:
		begin_with_bow({homing = row[0]})
		bow.rotation_degrees = 60
		await run()
		await shoot()
		same(health_of(slimes).reduce(func(sum, health): return sum + health), row[1])
		level.free()


func test_a_wall_stops_an_arrow_unless_its_layer_is_left_out():
	begin_with_bow()
	shaped(level, "StaticBody2D", {position = Vector2(50, 0)})
	var ends = listen(space, ["ended"])
	await run()
	await shoot()
	bow.arrow.wall_mask = 0
	await shoot()
	same([column(ends, 2), health_of([slime])], [["wall", "hit"], [90]])


func test_a_ray_a_burst_and_the_nearest_enemy():
	begin_with_bow()
	var values = {script = recipe("projectiles/staff.gd"), space = space, hit = hit(10)}
	var staff = add(hero, "Marker2D", values)
	await run()
	staff.laser()
	same(health_of(slimes), [90, 100, 100])
	staff.explode()
	same(health_of(slimes), [80, 90, 100])
	staff.strike_nearest()
	same(health_of([hero] + slimes), [100, 70, 90, 100])


func test_a_spark_shows_where_an_arrow_hits():
	begin_with_bow()
	var sprite = Sprite2D.new()
	var scene = PackedScene.new()
	scene.pack(sprite)
	sprite.free()
	space.set_script(recipe("projectiles/sparks.gd"))
	space.spark_scene = scene
	await run()
	bow.shoot()
	await until(func(): return space.get_child_count() == 1, 1.0)
	near(space.get_child(0).global_position.x, 90.0, 1.0)
	await frames(25)
	same(space.get_child_count(), 0)


func test_five_thousand_shots_add_no_nodes():
	begin_with_bow({count = 100, spread = 360, seconds = 5})
	add(level, "Timer", {wait_time = 0.1, autostart = true}).timeout.connect(bow.shoot)
	await run()
	await frames(30)
	var nodes = get_tree().get_node_count()
	await frames(300)
	near(space.get_count(), 5000, 150)
	same(get_tree().get_node_count(), nodes)
