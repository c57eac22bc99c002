extends RefCounted
## The addon's public interface, one fact a line.

const ADDON := "res://addons/arcade_kit"
const NOT_A_MEMBER := PROPERTY_USAGE_CATEGORY | PROPERTY_USAGE_GROUP | PROPERTY_USAGE_SUBGROUP

var facts = []
## Also lists each method without its optional arguments, as an older caller sees it.
var with_shorter_calls := false


func describe():
	for type in TestCase.kit_classes():
		describe_class(type)
	for path in TestCase.files(ADDON, ""):
		if "/editor/" in path or "/bin/" in path or path.ends_with(".gdextension"):
			continue
		facts.append("file " + path)
		if path.ends_with(".gd") and TestChecks.can_load(path):
			describe_script(load(path))
		elif path.ends_with(".tscn") and TestChecks.can_load(path):
			describe_scene(path)
	facts.sort()
	return facts


func describe_class(type):
	facts.append("class %s extends %s" % [type, ClassDB.get_parent_class(type)])
	var made = ClassDB.instantiate(type)
	for property in ClassDB.class_get_property_list(type, true):
		describe_property(type, property, made)
	describe_calls(
		type, ClassDB.class_get_method_list(type, true), ClassDB.class_get_signal_list(type, true)
	)
	if made is Node:
		made.free()


func describe_script(script):
	var type = script.get_global_name()
	if not type:
		return
	var made = script.new()
	facts.append("class %s extends %s, in %s" % [type, made.get_class(), script.resource_path])
	for property in script.get_script_property_list():
		describe_property(type, property, made)
	for property in script.get_property_list():
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE and is_public(property):
			facts.append("%s static var %s: %s" % [type, property.name, type_of(property)])
	var constants = script.get_script_constant_map()
	for constant in constants.keys().filter(func(title): return not title.begins_with("_")):
		facts.append("%s const %s" % [type, constant])
	describe_calls(type, script.get_script_method_list(), script.get_script_signal_list())
	made.free()


func describe_scene(path):
	var scene = load(path).instantiate()
	var uid = ResourceUID.id_to_text(ResourceLoader.get_resource_uid(path))
	facts.append("scene %s is %s" % [path, uid])
	for node in [scene] + scene.find_children("*"):
		facts.append("scene %s has %s: %s" % [path, scene.get_path_to(node), node.get_class()])
	scene.free()


func describe_property(type, property, made):
	if property.usage & NOT_A_MEMBER or not is_public(property):
		return
	var fact = "%s var %s: %s" % [type, property.name, type_of(property)]
	# A snapshot holds a drawn seed, and its bytes may change between releases.
	if property.name != "snapshot":
		fact += " = " + var_to_str(made.get(property.name)).replace("\n", "")
	facts.append(fact)
	if property.usage & PROPERTY_USAGE_STORAGE:
		facts.append("%s stores %s" % [type, property.name])


func describe_calls(type, methods, signals):
	for info in signals:
		facts.append("%s signal %s(%s)" % [type, info.name, ", ".join(arguments_of(info))])
	for info in methods.filter(is_public):
		var arguments = arguments_of(info)
		var optional = info.default_args.size() if with_shorter_calls else 0
		for count in range(arguments.size() - optional, arguments.size() + 1):
			var listed = ", ".join(arguments.slice(0, count))
			facts.append(
				"%s func %s(%s) -> %s" % [type, info.name, listed, type_of(info["return"])]
			)


func arguments_of(info):
	var arguments = info.args.map(type_of)
	var first_optional = arguments.size() - info.default_args.size()
	for index in info.default_args.size():
		arguments[first_optional + index] += " = " + var_to_str(info.default_args[index])
	return arguments


func is_public(member):
	return not member.name.begins_with("_") and not member.name.begins_with("@")


func type_of(info):
	return String(info.class_name) if info.class_name else type_string(info.type)
