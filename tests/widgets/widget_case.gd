extends TestCase
## What the tests of the addon's script classes share.

const SCENES := {
	CombatAbilityButton = "hud/combat_ability_button",
	CombatHealthBar = "hud/combat_health_bar",
	CombatPoolBar = "hud/combat_pool_bar",
	CombatStatusIcons = "hud/combat_status_icons",
	ComboLabel = "hud/combo_label",
	DamageNumber = "hud/damage_number",
	DamageNumbers = "hud/damage_numbers",
	LivesCounter = "hud/lives_counter",
	PowerGauge = "hud/power_gauge",
	ScoreLabel = "hud/score_label",
	WeaponSwap = "hud/weapon_swap",
	SafeArea = "touch/safe_area",
	TouchButton = "touch/touch_button",
	TouchCluster = "touch/touch_left_right",
	TouchPad = "touch/touch_pad",
	TouchTapArea = "touch/touch_tap_area",
}
## A user's script that replaces the usual callbacks without calling super.
const OWN_CALLBACKS := """extends %s
func _init() -> void: pass
func _enter_tree() -> void: pass
func _ready() -> void: pass
func _exit_tree() -> void: pass
func _notification(_what: int) -> void: pass
"""
## The ways to make a widget: from its scene, with new(), and as the base of a script.
const WAYS := ["scene", "new", "extended"]
const DIRECTIONS := ["ui_left", "ui_right", "ui_up", "ui_down"]


func _ready():
	super()
	TouchControl.shown = true


func tidy_up():
	await super()
	TouchCluster.configure(1.0, Settings.DEFAULTS.touch_opacity, false)


func scene_of(type):
	return "res://addons/arcade_kit/%s.tscn" % SCENES[type]


func compile(source):
	var script = GDScript.new()
	script.source_code = source
	script.reload()
	return script


## Like make, for a script class.
func widget(type, way = "scene", properties = {}, parent = self):
	if way == "scene":
		return make(scene_of(type), properties, parent)
	var classes = ProjectSettings.get_global_class_list()
	var path = classes.filter(func(each): return each["class"] == type)[0].path
	var made = (load(path) if way == "new" else compile(OWN_CALLBACKS % type)).new()
	for property in properties:
		made.set(property, properties[property])
	if parent:
		parent.add_child(made)
	return made


## A node and everything under it, internal children too.
func with_descendants(node):
	var found = [node]
	for child in node.get_children(true):
		found += with_descendants(child)
	return found


## The text of the visible labels in a node.
func words_of(node):
	var labels = with_descendants(node).filter(func(each): return each is Label and each.visible)
	return " ".join(labels.map(func(label): return label.text))


func rack_of(count):
	return make("WeaponRack", {weapons = range(count).map(func(_slot): return make("Weapon"))})


func centre_of(control):
	return control.get_global_rect().get_center()


func held():
	await frames(2)
	return DIRECTIONS.filter(Input.is_action_pressed)


func clear():
	Hands.let_go()
	for child in get_children():
		child.free()
