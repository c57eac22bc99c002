extends RefCounted
## The texts of one F1 page, read from Godot's XML. They are in BBCode.

var type := ""
var base := ""
var summary := ""
var description := ""
## For each kind of member, the texts by name.
var members := {"member": {}, "method": {}, "signal": {}, "constant": {}}


func _init(xml):
	var parser = XMLParser.new()
	parser.open_buffer(xml.to_utf8_buffer())
	var open_tags = []
	var member = ""
	while parser.read() == OK:
		match parser.get_node_type():
			XMLParser.NODE_ELEMENT:
				var tag = parser.get_node_name()
				if tag == "class":
					type = parser.get_named_attribute_value("name")
					base = parser.get_named_attribute_value("inherits")
				elif tag in members:
					member = parser.get_named_attribute_value("name")
				if not parser.is_empty():
					open_tags.append(tag)
			XMLParser.NODE_ELEMENT_END:
				open_tags.pop_back()
			XMLParser.NODE_TEXT:
				keep(parser.get_node_data().strip_edges(), open_tags, member)


func keep(text, open_tags, member):
	if text.is_empty():
		return
	if open_tags.size() > 2:
		members[open_tags[2]][member] = text
	elif open_tags.back() == "brief_description":
		summary = text
	else:
		description = text
