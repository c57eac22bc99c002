@tool
extends RefCounted
## Says which properties hold text that a player reads.

## By class of the library.
const OF_THE_KIT: Dictionary[String, Array] = {
	"ArtilleryLandscape": ["display_name"],
	"ArtilleryRival": ["display_name", "description", "greeting", "boast", "excuse"],
	"ArtilleryShell": ["display_name", "description"],
	"BoxerAttack": ["attack_name", "tell_text"],
	"BoxerProfile": ["boxer_name", "origin", "lines", "coach_hints", "secret_hint"],
	"BoxingCareer": ["location"],
	"CombatRegion": ["title"],
	"CombatUpgrade": ["display_name", "description"],
	"PlantOutlook": ["display_name", "description"],
	"PlantRaider": ["display_name", "description"],
	"PlantSpecies": ["display_name", "description"],
	"PlantWare": ["display_name", "description"],
	"Weapon": ["display_name"],
}
## An exported variable holds text if its name ends in one of these words, or in its plural.
const ENDINGS: PackedStringArray = [
	"text", "title", "description", "caption", "message", "tooltip", "display_name"
]
## Godot's own comments for scripts.
const TAKE := "TRANSLATORS:"
const LEAVE := "NO_TRANSLATE"
const PLAIN_HINTS: Array[PropertyHint] = [
	PROPERTY_HINT_NONE, PROPERTY_HINT_MULTILINE_TEXT, PROPERTY_HINT_PLACEHOLDER_TEXT
]


## The comment for translators, by property. Where the object is not translated automatically,
## only a variable with such a comment counts.
static func of(object: Object, is_auto_translated: bool) -> Dictionary[String, String]:
	var found: Dictionary[String, String] = {}
	for property: String in OF_THE_KIT.get(object.get_class(), []):
		found[property] = property
	var script: Script = object.get_script()
	if script == null:
		return found
	for property: Dictionary in script.get_script_property_list():
		if not property.usage & PROPERTY_USAGE_EDITOR:
			continue
		var comment := _comment_on(property.name, script)
		if comment.begins_with(TAKE):
			found[property.name] = comment.trim_prefix(TAKE).strip_edges()
		elif is_auto_translated and comment.is_empty() and _looks_like_text(property):
			found[property.name] = property.name
	return found


static func _looks_like_text(property: Dictionary) -> bool:
	var hint := _hint_of_strings(property)
	if hint == PROPERTY_HINT_MULTILINE_TEXT:
		return true
	var words: String = "_" + (property.name as String).to_snake_case().trim_suffix("s")
	var is_ending := func(ending: String) -> bool: return words.ends_with("_" + ending)
	return hint in PLAIN_HINTS and Array(ENDINGS).any(is_ending)


## For a list, the hint of its items. Godot writes that as "type/hint:details". For a typed
## Dictionary it writes its keys and its values so, with a ";" between them.
static func _hint_of_strings(property: Dictionary) -> int:
	if property.hint != PROPERTY_HINT_TYPE_STRING:
		return property.hint
	var items: String = (property.hint_string as String).split(";")[-1].get_slice(":", 0)
	return items.get_slice("/", 1).to_int() if "/" in items else PROPERTY_HINT_NONE


## The TAKE or LEAVE comment on a variable's line or in the comments above it, or nothing.
static func _comment_on(variable: String, script: Script) -> String:
	var declaration := RegEx.create_from_string(
		r"(?m)(?:^(?:#.*|@(?!.*\bvar ).*)\n)*^(?:@.*|\) )?var \Q%s\E\b.*" % variable
	)
	var mark := RegEx.create_from_string(r"# *(%s.*|%s\b)" % [TAKE, LEAVE])
	while script:
		var lines := declaration.search(script.source_code)
		if lines:
			var comment := mark.search(lines.get_string())
			return comment.get_string(1) if comment else ""
		script = script.get_base_script()
	return ""
