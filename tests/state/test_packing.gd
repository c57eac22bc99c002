extends "state_case.gd"
## A scene sets stored properties in an order of its own: its base's first, then its overrides.

const Designer := preload("toy_designer.gd")


func stored_values(object, designer):
	var own = designer.settable(object).map(func(each): return each.name)
	var values = {}
	for property in object.get_property_list():
		# Links to nodes always come last.
		var is_link = property.hint == PROPERTY_HINT_NODE_TYPE
		if property.name in own and property.usage & PROPERTY_USAGE_STORAGE and not is_link:
			values[property.name] = object.get(property.name)
	# A scene holds no modifiers, so health that needs them does not fit.
	if object is CombatStats and object.max_health > object.max_health_base:
		values.erase("health")
		values.erase("regenable_health")
	return values


func check_any_order(original, designer):
	var values = stored_values(original, designer)
	var names = values.keys()
	for attempt in 4:
		var copy = ClassDB.instantiate(original.get_class())
		for property in names:
			copy.set(property, values[property])
		for property in names:
			check(copy.get(property) == values[property], "%s.%s" % [copy.get_class(), property])
		if copy is Node:
			copy.free()
		names.reverse()
		if attempt > 0:
			names.shuffle()


func test_the_stored_properties_of_every_class_may_come_in_any_order():
	for seed_value in 30 if long else 2:
		seed(seed_value)
		var world = await played_world(seed_value, 300)
		var designer = Designer.new(world.dice, world.nodes)
		var originals = world.nodes.duplicate()
		for type in kit_classes():
			if ClassDB.is_parent_class(type, "Resource"):
				await quietly(func(): originals.append(designer.new_resource(type)))
		for original in originals:
			check_any_order(original, designer)
		world.free()
