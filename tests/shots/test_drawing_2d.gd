extends "shot_case.gd"
## With no screen, the engine keeps a MultiMesh's buffer but not its count of visible instances.


func instances():
	return space.find_children("*", "MultiMeshInstance" + dimension, true, false)


## The global transform with which a shot is drawn.
func drawn(index = 0, instance = instances()[0]):
	var stride = 8 if dimension == "2D" else 12
	var rows = instance.multimesh.buffer.slice(index * stride)
	var axis = func(place):
		if dimension == "2D":
			return Vector2(rows[place], rows[place + 4])
		return Vector3(rows[place], rows[place + 4], rows[place + 8])
	if dimension == "2D":
		return instance.global_transform * Transform2D(axis.call(0), axis.call(1), axis.call(3))
	var own = Transform3D(axis.call(0), axis.call(1), axis.call(2), axis.call(3))
	return instance.global_transform * own


func front_of(transform):
	return transform.x if dimension == "2D" else -transform.basis.z


func test_shots_of_one_look_share_a_multimesh_and_have_no_nodes():
	for index in 50:
		space.fire(bolt({texture = PICTURE if index % 2 else null}), at(index), at(1.0))
	await frames(2)
	same([space.get_child_count(), space.get_child_count(true)], [0, 2])
	same(instances().map(func(each): return each.multimesh.visible_instance_count), [25, 25])
	space.clear()
	await frames(2)
	same(instances().map(func(each): return each.multimesh.visible_instance_count), [0, 0])


func test_a_shot_is_drawn_where_it_is_facing_its_way_wherever_its_space_is():
	space.position = at(100.0, 7.0)
	space.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	var mage = target(-50.0, {attributes = {&"area": 2.0}})
	var mesh = BoxMesh.new()
	var material = CanvasItemMaterial.new() if dimension == "2D" else StandardMaterial3D.new()
	var shot = bolt({mesh = mesh, material = material, look_scale = 1.5})
	space.fire(shot, at(3.0), at(0.0, 2.0), mage)
	space.advance(0.5)
	await frames(2)
	near_point(drawn().origin, at(3.0, 30.0))
	near_point(front_of(drawn()), at(0.0, 3.0))
	check(instances()[0].multimesh.mesh == mesh)
	check(instances()[0].get("material" if dimension == "2D" else "material_override") == material)


func test_slow_motion_is_smooth():
	space.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	space.auto_advance = true
	Engine.time_scale = 0.25
	space.fire(bolt(), at(0.0), at(1.0))
	await frames(4)
	for frame in 6:
		var before = drawn().origin.x
		await frames()
		near(drawn().origin.x - before, 0.25, 0.001)


func test_with_physics_interpolation_it_moves_in_step_with_a_node():
	var was_on = get_tree().physics_interpolation
	get_tree().physics_interpolation = true
	Engine.physics_ticks_per_second = 15
	space.auto_advance = true
	space.fire(bolt(), at(0.0), at(1.0))
	await steps(3)
	var first = Engine.get_physics_frames() - 3
	for frame in 9:
		await frames()
		# The space paints after this handler, or before it.
		await get_tree().create_timer(0.0).timeout
		var whole = Engine.get_physics_frames() - first - 1
		near(drawn().origin.x, 4.0 * (whole + Engine.get_physics_interpolation_fraction()), 0.01)
	Engine.physics_ticks_per_second = 60
	get_tree().physics_interpolation = was_on


func test_a_space_that_was_cleared_outside_the_tree_comes_back_empty():
	space.fire(bolt(), at(0.0), at(1.0))
	await frames(2)
	remove_child(space)
	await frames(2)
	space.clear()
	add_child(space)
	await frames(2)
	same(instances()[0].multimesh.visible_instance_count, 0)
