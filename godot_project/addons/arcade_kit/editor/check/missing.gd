@tool
extends ArcadeCheck
## Files that are named and not there, and the slots that the Inspector's Add Element leaves empty.

const KitFiles := preload("../project/files.gd")
const KitPlace := preload("../project/place.gd")


func _check() -> void:
	var missing := _survey.files.missing
	for place: KitPlace in missing:
		var text := "It needs %s, which is not there." % missing[place]
		var sequel := "" if place.line else " The rest of it is checked once that is mended."
		_problems.append(_PROBLEM.new(text + sequel, place))
	for path: String in _survey.unreadable:
		_problems.append(_PROBLEM.new("It does not load. Output says why.", KitPlace.new(path)))
	for object: Object in _survey.nodes + _survey.resources:
		for property: Dictionary in _survey.properties_of(object):
			if property.usage & PROPERTY_USAGE_EDITOR and property.usage & PROPERTY_USAGE_STORAGE:
				_check_property(object, property)


func _check_property(object: Object, property: Dictionary) -> void:
	var value: Variant = object.get(property.name)
	var title: String = property.name.capitalize()
	if not (value is Array or value is Dictionary or value is PackedStringArray):
		_check_file(object, title, value)
		return
	for key: Variant in value.keys() if value is Dictionary else range(value.size()):
		var slot := "%s[%s]" % [title, JSON.stringify(key)]
		if _is_empty(value, key, property) or (_is_text(key) and key.is_empty()):
			report(object, "%s is empty. Fill it, or remove it." % slot)
		else:
			_check_file(object, slot, value[key])


func _is_empty(list: Variant, key: Variant, property: Dictionary) -> bool:
	if list[key] is StringName:
		return list[key].is_empty()
	if list[key] is String:
		var lists_files := (
			"%d/%d:" % [TYPE_STRING, PROPERTY_HINT_FILE] in String(property.hint_string)
		)
		return lists_files and list[key].is_empty()
	var type: int = (
		list.get_typed_value_builtin() if list is Dictionary else list.get_typed_builtin()
	)
	return type == TYPE_OBJECT and list[key] == null


func _check_file(object: Object, title: String, value: Variant) -> void:
	if not _is_text(value) or KitFiles.exists(value):
		return
	var is_scene: bool = value.begins_with("res://") and value.get_extension() in ["tscn", "scn"]
	if is_scene or value.begins_with("uid://"):
		report(object, "%s is %s, which is not there." % [title, value])


func _is_text(value: Variant) -> bool:
	return value is String or value is StringName
