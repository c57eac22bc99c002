@tool
extends ArcadeCheck
## Damage types, tags and attributes that only one side names.

const KitLibrary := preload("../library.gd")
## By class and property: the kind of its names, and its side.
const NAMING: Dictionary[String, Dictionary] = {
	"CombatHit": {"type": ["type", "gives"], "scaling": ["attribute", "asks"]},
	"Weapon": {"type": ["type", "gives"]},
	"CombatDefence": {"resistances": ["type", "asks"], "immune_tags": ["tag", "asks"]},
	"CombatStatus": {"tags": ["tag", "gives"]},
	"CombatUpgrade": {"tags": ["tag", "gives"]},
	"CombatAbility":
	{
		"charges_attribute": ["attribute", "asks"],
		"required_tags": ["tag", "asks"],
		"blocked_by": ["tag", "asks"]
	},
	"CombatHitbox2D": {"blocked_by": ["tag", "asks"]},
	"CombatHitbox3D": {"blocked_by": ["tag", "asks"]},
	"CombatStats": {"attributes": ["attribute", "gives"]},
	"CombatModifier": {"attribute": ["attribute", "asks"], "per": ["attribute", "asks"]},
	"CombatPool": {"max_attribute": ["attribute", "asks"]},
}
const TYPES_OF_PLANTS: Array[String] = ["poison", "decay"]
## A script's text is a name only beside such a word, or each action "fire" would be a damage type.
const CLUES: Dictionary[String, String] = {
	"type": "type|resist",
	"tag": "tag|cleanse|blocked_by",
	"attribute": "attribute|_base|Base|scaling|\\.per\\b",
}

var _mentions: Array[Dictionary] = []
var _culprits: Array[Object] = []


func _check() -> void:
	for object: Object in _survey.nodes + _survey.resources:
		var naming: Dictionary = NAMING.get(object.get_class(), {})
		for property: String in naming:
			_add(object, naming[property][0], naming[property][1], object.get(property))
		if object is PlantAreaOfEffect:
			_add(null, "type", "both", TYPES_OF_PLANTS)
	for kind: String in CLUES:
		_add_those_of_scripts(kind)
	var mistakes := KitLibrary.name_mistakes(_mentions)
	for index: int in mistakes.size():
		if mistakes[index]:
			report(_culprits[index], mistakes[index])


func _add_those_of_scripts(kind: String) -> void:
	var clue := RegEx.create_from_string("(?i)" + CLUES[kind])
	var statement := RegEx.create_from_string(r"(?i)(%s)(.*[\[{(]\n[^\]})]*|.*)" % CLUES[kind])
	var quoted := RegEx.create_from_string(r"[\"']([^\"'\n]+)[\"']")
	for code: String in get_scripts().values():
		for found: RegExMatch in statement.search_all(code.replace("\r", "")):
			for text: RegExMatch in quoted.search_all(found.get_string()):
				_add(null, kind, "both", text.get_string(1))
	for object: Object in _survey.nodes + _survey.resources:
		for property: Dictionary in _survey.properties_of(object):
			if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE and clue.search(property.name):
				_add(null, kind, "both", object.get(property.name))


func _add(culprit: Object, kind: String, side: String, names: Variant) -> void:
	for name: Variant in names if names is Array or names is Dictionary else [names]:
		if name is String or name is StringName:
			_mentions.append({"kind": kind, "side": side, "name": name})
			_culprits.append(culprit)
