extends RefCounted
## Turns the BBCode of Godot's help into Markdown. The names of the kit's classes become links.

const MARKS := {"br": "\n", "b": "**", "/b": "**", "i": "*", "/i": "*"}
const GODOT_DOCS := "https://docs.godotengine.org/en/4.6/classes/class_%s.html"

var classes: Array
var markup := RegEx.create_from_string(
	r"(?s)\[codeblock.*?](?<block>.*?)\[/codeblock]|\[code](?<code>.*?)\[/code]|\[(?<tag>.+?)]"
)
var paragraph_break := RegEx.create_from_string(r" *\n\n+")


func _init(linked_classes):
	classes = linked_classes


## `own_class` is the page's, which gets no link.
func of(bbcode, own_class):
	var text = ""
	var done = 0
	for found in markup.search_all(bbcode):
		text += plain(bbcode.substr(done, found.get_start() - done))
		text += converted(found, own_class)
		done = found.get_end()
	text += plain(bbcode.substr(done))
	return paragraph_break.sub(text, "\n\n", true).strip_edges()


func plain(text):
	return text.replace("• ", "- ").replace("<", "&lt;")


func converted(found, own_class):
	if "block" in found.names:
		# Godot writes a script's tabs as spaces.
		var code = found.get_string("block").strip_edges().replace("    ", "\t")
		return "\n\n```gdscript\n%s\n```\n\n" % code
	if "code" in found.names:
		return name_of(found.get_string("code"), own_class)
	var tag = found.get_string("tag")
	if tag in MARKS:
		return MARKS[tag]
	# Such as [member travel] or [Control].
	return name_of(tag.get_slice(" ", tag.count(" ")), own_class)


func name_of(code, own_class):
	var type = code.get_slice(".", 0)
	var is_linked = type in classes and type != own_class
	return "[`%s`](%s.md)" % [code, type] if is_linked else "`%s`" % code


## A link to any class, also one of Godot's.
func link(type):
	return "[%s](%s)" % [type, type + ".md" if type in classes else GODOT_DOCS % type.to_lower()]
