@tool
extends ArcadeCheck
## Saves know content by its id, so each needs its own.

## One of these with no id is known by its numbers.
const MAY_HAVE_NONE: Array[String] = ["CombatStatus", "CombatProjectile"]


func _check() -> void:
	var firsts: Dictionary[Array, Resource] = {}
	for resource: Resource in _survey.resources.filter(_has_id):
		var type := resource.get_class()
		var id := String(resource.get(&"id"))
		if id.is_empty():
			if type not in MAY_HAVE_NONE:
				report(resource, "This %s has no ID. Give it one of its own." % type)
			continue
		var first: Resource = firsts.get_or_add([type, id], resource)
		if first != resource and not _are_copies(first, resource):
			var facts := [id, type, _survey.place_of(first)]
			report(resource, 'The ID "%s" is also that of the %s in %s. Give each its own.' % facts)


func _has_id(resource: Resource) -> bool:
	var properties := ClassDB.class_get_property_list(resource.get_class(), true)
	var is_id := func(property: Dictionary) -> bool: return property.name == "id"
	return _survey.is_stored(resource) and properties.any(is_id)


## Godot copies what is built into a node with the node, and no save can mix such twins up.
func _are_copies(one: Resource, other: Resource) -> bool:
	return one.is_built_in() and other.is_built_in() and _values(one) == _values(other)


func _values(value: Variant, depth := 0) -> Variant:
	if value is Array:
		return value.map(_values.bind(depth))
	if value is not Resource or not value.is_built_in():
		return value
	# A status may hold itself, through a trigger.
	var properties := _survey.properties_of(value) if depth < 4 else []
	return properties.map(
		func(each: Dictionary) -> Variant: return _values(value.get(each.name), depth + 1)
	)
