@tool
extends "res://tests/editor/template_case.gd"
## The translation parser, on the kinds of file that a stranger's game has.

const FOLDER := "res://strangers_game/"
const SKIPPED := "arcade_kit/skipped_folders"
const TEXT_PROPERTIES := "res://addons/arcade_kit/editor/translation/text_properties.gd"
const FILES := {
	"quest.gd":
	"""extends Resource
@export var id := "an_id"
@export var title := "A default title"
@export var button_captions: Array[String] = []
@export var messages: Dictionary[String, String] = {}
@export_multiline var story := ""
@export_multiline var pages: PackedStringArray
@export_multiline var endings := {}
@export var animation_name := "an_animation"
@export var context := "a_context"
@export var tag_text := &"a_tag"
@export_file var help_text := "res://a_path.txt"
@export_enum("an_option", "another") var kind_title := "an_option"
@export_multiline var shader_code := "some code"  # NO_TRANSLATE
# TRANSLATORS: Said at the door.
## Its help.
@export
var greeting := ""
@export var password := "a_password"
@export_storage var stored_text := "a stored text"
var plain_text := "a plain variable"
@export var next: Resource
@export var rewards := {}
""",
	"status.gd": 'extends CombatStatus\n@export var title := ""\n',
	"side_quest.gd": 'extends "quest.gd"\n',
	"quest.tres":
	"""[gd_resource type="Resource" format=3]
[ext_resource type="Script" path="side_quest.gd" id="1"]
[ext_resource type="Script" path="status.gd" id="2"]
[sub_resource type="CombatStatus" id="2"]
script = ExtResource("2")
title = "A status"
[sub_resource type="CombatUpgrade" id="1"]
id = &"an_upgrade"
display_name = "An upgrade"
[resource]
script = ExtResource("1")
button_captions = Array[String](["Yes", " "])
messages = Dictionary[String, String]({"a_key": "A message"})
story = "Two lines,\n\\"quoted\\", and ñ"
pages = PackedStringArray("A page")
endings = {1: "An ending"}
greeting = "Hello"
next = SubResource("2")
rewards = {"gold": [SubResource("1")]}
""",
	"sign.gd":
	"""extends Control
@export var title := "A sign"
@export var upgrade: Resource
@export var quest: Resource
@export var warning := ""  # TRANSLATORS: Shown with tr().
func say(count: int) -> String:
	return tr_n("%d apple", "%d apples", count, "fruit")
""",
	"sign.tscn":
	"""[gd_scene format=3]
[ext_resource type="Script" path="sign.gd" id="1"]
[node name="Sign" type="Control"]
script = ExtResource("1")
""",
	"level.tscn":
	"""[gd_scene format=3]
[ext_resource type="PackedScene" path="sign.tscn" id="1"]
[ext_resource type="Resource" path="quest.tres" id="2"]
[sub_resource type="Weapon" id="1"]
display_name = "A weapon"
swing_animation = "a_swing"
[sub_resource type="GDScript" id="2"]
script/source = "extends Node
func say() -> String:
	# TRANSLATORS: Of a door.
	return tr(\\"Open\\", \\"verb\\")
"
[node name="Level" type="Control"]
script = SubResource("2")
[node name="Tabs" type="TabContainer" parent="."]
[node name="A tab" type="Label" parent="Tabs"]
text = "A label"
tooltip_text = "A tooltip"
[node name="Field" type="LineEdit" parent="."]
text = "typed"
placeholder_text = "A placeholder"
[node name="Menu" type="OptionButton" parent="."]
item_count = 1
popup/item_0/text = "An item"
[node name="Plain" parent="." instance=ExtResource("1")]
quest = ExtResource("2")
[node name="Changed" parent="." instance=ExtResource("1")]
title = "Another sign"
upgrade = SubResource("1")
[node name="Off" type="Control" parent="."]
auto_translate_mode = 2
[node name="Inner" parent="Off" instance=ExtResource("1")]
title = "not translated"
warning = "A warning"
""",
}
const GODOTS_OWN := ["verb|Open", "A tooltip", "A tab", "A label", "A placeholder", "An item"]
const OF_THE_LEVEL := ["A weapon", "Another sign", "A warning"]
const OF_THE_QUEST := [
	"A default title",
	"Yes",
	"A message",
	'Two lines,\n"quoted", and ñ',
	"A page",
	"An ending",
	"A status",
	"Hello",
	"An upgrade",
]
## The kit's other stored strings, which are ids, paths, or typed by a player.
const NOT_TEXT := [
	"BoxerAttack.tell_pose",
	"BoxerAttack.swing_pose",
	"BoxerAttack.strike_pose",
	"BoxerPattern.pattern_name",
	"BoxerPattern.steps",
	"BoxerPhase.patterns",
	"BoxerProfile.counter_attacks",
	"BoxerProfile.side_answers",
	"BoxingCareer.player_name",
	"CombatRegion.plan",
	"CombatRegion.entrances",
	"CombatRegion.fights",
	"CombatRegion.trials",
	"CombatRegion.rests",
	"CombatRegion.bosses",
	"CombatStats.config_path",
	"PlantSeason.sides",
	"Weather.stored_event_name"
]

var settings := {}


class OtherAddonsParser:
	extends EditorTranslationParserPlugin

	func _get_recognized_extensions():
		return PackedStringArray(["tres", "tscn"])

	func _parse_file(_path) -> Array[PackedStringArray]:
		return [PackedStringArray(["Theirs"])]


func _ready():
	for setting in [SOURCES, SKIPPED]:
		settings[setting] = ProjectSettings.get_setting(setting)
	DirAccess.make_dir_absolute(FOLDER)
	for file in FILES:
		write(FOLDER + file, FILES[file])


func _exit_tree():
	for setting in settings:
		ProjectSettings.set_setting(setting, settings[setting])
	for file in DirAccess.get_files_at(FOLDER):
		DirAccess.remove_absolute(FOLDER + file)
	DirAccess.remove_absolute(FOLDER)


func entries_of(path):
	var sources = PackedStringArray([path if path.is_absolute_path() else FOLDER + path])
	ProjectSettings.set_setting(SOURCES, sources)
	var entries = generate()
	same(ProjectSettings.get_setting(SOURCES), sources, "the list of files")
	entries.erase(ProjectSettings.get_setting("application/config/name"))
	return entries


func same_texts(entries, expected):
	var sorted = [entries.keys(), expected.duplicate()]
	for list in sorted:
		list.sort()
	same(sorted[0], sorted[1])


func tools():
	for plugin in get_tree().root.find_children("*", "EditorPlugin", true, false):
		if "_translation_parser" in plugin:
			return plugin


func skip_the_arcade():
	var folders = Array(DirAccess.get_directories_at("res://"))
	folders.erase("strangers_game")
	ProjectSettings.set_setting(SKIPPED, folders.map(func(folder): return "res://" + folder))


func test_a_resource_gives_its_texts_and_nothing_else():
	var entries = entries_of("quest.tres")
	same_texts(entries, OF_THE_QUEST)
	check("TRANSLATORS: Said at the door." in entries["Hello"].comments)


func test_a_scene_gives_all_that_godot_finds_alone_and_its_own_texts():
	tools().remove_translation_parser_plugin(tools()._translation_parser)
	var alone = entries_of("level.tscn")
	tools().add_translation_parser_plugin(tools()._translation_parser)
	var entries = entries_of("level.tscn")
	same_texts(alone, GODOTS_OWN + ["Another sign"])
	same_texts(entries, GODOTS_OWN + OF_THE_LEVEL)
	for text in GODOTS_OWN:
		same(entries.get(text), alone[text])


func test_the_guides_quest_gives_its_title_and_thanks():
	var quest = Resource.new()
	quest.set_script(load("res://tests/recipes/translation/quest.gd"))
	ResourceSaver.save(quest, FOLDER + "wolves.tres")
	same_texts(entries_of("wolves.tres"), ["Wolves at the Gate", "You saved us!"])


func test_binary_files_give_the_same():
	ResourceSaver.save(load(FOLDER + "quest.tres").duplicate(true), FOLDER + "quest.res")
	check("Hello" in entries_of("quest.res"))
	ResourceSaver.save(load(FOLDER + "sign.tscn").duplicate(), FOLDER + "sign.scn")
	same_texts(entries_of("sign.scn"), ["A sign"])


func test_another_addons_parser_is_still_asked():
	var theirs = OtherAddonsParser.new()
	tools().add_translation_parser_plugin(theirs)
	same_texts(entries_of("quest.tres"), OF_THE_QUEST + ["Theirs"])
	same_texts(entries_of("level.tscn"), OF_THE_LEVEL + ["Theirs"])
	tools().remove_translation_parser_plugin(theirs)


func test_one_file_stands_for_the_whole_project():
	skip_the_arcade()
	var entries = entries_of(WHOLE_PROJECT)
	same_texts(entries, GODOTS_OWN + OF_THE_LEVEL + OF_THE_QUEST + ["A sign", "fruit|%d apple"])
	same(entries["fruit|%d apple"].msgid_plural, "%d apples")
	check("strangers_game/level.tscn: Of a door." in entries["verb|Open"].comments)


func test_it_warns_of_a_scene_that_cannot_load():
	skip_the_arcade()
	write(FOLDER + "broken.tscn", FILES["sign.tscn"].replace("sign.gd", "gone.gd"))
	await refused(entries_of.bind(WHOLE_PROJECT), ["broken.tscn", "gone.gd"])


func test_every_stored_string_of_the_kit_is_known_as_text_or_not():
	var texts = load(TEXT_PROPERTIES).OF_THE_KIT
	var others = []
	for kit_class in kit_classes():
		var wanted = texts.get(kit_class, []).duplicate()
		for property in ClassDB.class_get_property_list(kit_class, true):
			var is_string = property.type in [TYPE_STRING, TYPE_PACKED_STRING_ARRAY]
			var is_typed_in = (
				property.usage & PROPERTY_USAGE_EDITOR and property.usage & PROPERTY_USAGE_STORAGE
			)
			var is_choice = property.hint in [PROPERTY_HINT_ENUM, PROPERTY_HINT_ENUM_SUGGESTION]
			if property.name in wanted:
				wanted.erase(property.name)
			elif is_string and is_typed_in and not is_choice:
				others.append("%s.%s" % [kit_class, property.name])
		same(wanted, [], kit_class + " lacks")
	same(
		others.filter(func(each): return each not in NOT_TEXT), [], "add to OF_THE_KIT or NOT_TEXT:"
	)
