extends RefCounted
## One class's page. The texts are F1's, and the types, defaults and ranges come from the class.

var help
var markdown
var made: Object
var properties: Array
var methods: Array
var signals: Array
var lines := []


func _init(class_help, converter):
	help = class_help
	markdown = converter
	if ClassDB.class_exists(help.type):
		made = ClassDB.instantiate(help.type)
		properties = ClassDB.class_get_property_list(help.type, true)
		methods = TestCase.methods_by_name(help.type)
		signals = ClassDB.class_get_signal_list(help.type, true)
	else:
		var script = script_of(help.type)
		made = script.new()
		var statics = script.get_property_list().map(
			func(each): return each.merged({is_static = true})
		)
		properties = script.get_script_property_list() + statics
		methods = script.get_script_method_list()
		signals = script.get_script_signal_list()


func script_of(type):
	var entries = ProjectSettings.get_global_class_list()
	return load(entries.filter(func(entry): return entry["class"] == type)[0].path)


func as_text():
	lines.append("# " + help.type)
	lines.append("Inherits %s. [All classes](README.md)" % markdown.link(help.base))
	add_text(help.summary)
	add_text(help.description)
	add_section("Properties", "member", properties, property_facts)
	add_section("Methods", "method", methods, method_signature)
	add_section("Signals", "signal", signals, signal_signature)
	var constants = help.members.constant.keys().map(func(title): return {name = title})
	add_section("Constants", "constant", constants, constant_value)
	if made is Node:
		made.free()
	return "\n\n".join(lines) + "\n"


func add_text(bbcode):
	if bbcode:
		lines.append(markdown.of(bbcode, help.type))


## Only what F1 describes is listed. That leaves out accessors, and what a script keeps to itself.
func add_section(title, kind, members, signature_of):
	var texts = help.members[kind].duplicate()
	var is_begun = false
	for member in members:
		if not member.name in texts or is_private(member.name, kind):
			continue
		if not is_begun:
			lines.append("## " + title)
			is_begun = true
		lines.append("### " + member.name)
		lines.append(signature_of.call(member))
		add_text(texts[member.name])
		# A script lists an overridden method twice.
		texts.erase(member.name)


## A described method with an underscore is one that a user's script overrides.
func is_private(member, kind):
	return member.begins_with("_") and kind != "method"


func property_facts(property):
	var declaration = "%s: %s" % [property.name, type_of(property)]
	if property.get("is_static"):
		declaration = "static " + declaration
	var is_set_up = property.usage & PROPERTY_USAGE_EDITOR
	if is_set_up and property.type != TYPE_OBJECT:
		declaration += " = " + literal(made.get(property.name))
	var facts = "`%s`" % declaration
	var hints = Array(property.hint_string.split(","))
	if property.hint == PROPERTY_HINT_RANGE and not "or_greater" in hints:
		facts += ", from %s to %s" % hints.slice(0, 2)
	elif property.hint == PROPERTY_HINT_ENUM:
		facts += ", one of " + ", ".join(hints.map(func(choice): return "`%s`" % choice))
	return facts


func method_signature(method):
	var prefix = "static " if method.flags & METHOD_FLAG_STATIC else ""
	var result = method["return"]
	var is_void = result.type == TYPE_NIL and not result.usage & PROPERTY_USAGE_NIL_IS_VARIANT
	return "`%s%s -> %s`" % [prefix, call_of(method), "void" if is_void else type_of(result)]


func signal_signature(info):
	return "`%s`" % call_of(info)


func constant_value(constant):
	return "`%s = %s`" % [constant.name, literal(made.get(constant.name))]


func call_of(info):
	var arguments = info.args.map(func(each): return "%s: %s" % [each.name, type_of(each)])
	var first_optional = arguments.size() - info.default_args.size()
	for index in info.default_args.size():
		arguments[first_optional + index] += " = " + literal(info.default_args[index])
	return "%s(%s)" % [info.name, ", ".join(arguments)]


func type_of(info):
	if info.class_name:
		return String(info.class_name)
	if info.type == TYPE_NIL:
		return "Variant"
	if info.type == TYPE_ARRAY and info.hint_string:
		return "Array[%s]" % element_type(info.hint_string)
	return type_string(info.type)


## An exported Array spells it as "24/17:CombatStatus" or "21:", and any other as a name.
func element_type(hint):
	if not ":" in hint:
		return hint
	var title = hint.get_slice(":", 1)
	return title if title else type_string(int(hint.get_slice(":", 0).get_slice("/", 0)))


func literal(value):
	if (value is Array or value is Dictionary) and value.is_empty():
		return "[]" if value is Array else "{}"
	return var_to_str(value).replace("\n", " ")
