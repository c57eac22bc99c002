extends TestCase
## A small level, with two placed goblins. Tests edit its drafts between a save and a load.

const Draft := preload("draft.gd")
const PARTS := "res://tests/saves/parts/"
const PATH := "user://slot.json"

var goblin = Draft.new("goblin", "CharacterBody2D", {script = load(PARTS + "goblin.gd")})
var goblin_stats = goblin.add(goblin.nodes[0], "Stats", "CombatStats")
var plan = Draft.new("level", "Node2D", {script = load(PARTS + "level.gd")})
var camp = plan.add(plan.nodes[0], "Camp", "Node2D")
var grik = plan.add(camp, "Grik", goblin, {position = Vector2(10, 0)})
var snag = plan.add(camp, "Snag", goblin, {position = Vector2(200, 0)})

var level
var save


func _init():
	plan.add(plan.nodes[0], "Save", "ArcadeSave")


## As a new start of the game, with the drafts as they are now.
func start():
	quit()
	var spawnable = goblin.save()
	level = plan.save().instantiate()
	save = level.get_node("Save")
	save.spawnable = [spawnable]
	add_child(level)


func quit():
	if level:
		level.free()


func keep():
	check(save.save_scene(level, PATH), save.last_error)


## Returns what was skipped.
func bring_back():
	check(save.load_scene(level, PATH), save.last_error)
	return Array(save.skipped)


func restart_and_load():
	start()
	return bring_back()


func spawn(values = {}, parent = "Camp"):
	return make_from(save.spawnable[0], values, level.get_node(parent))


func make_from(scene, values, parent):
	var made = scene.instantiate()
	for property in values:
		made.set(property, values[property])
	parent.add_child(made)
	return made


func stats_of(path):
	return level.get_node(path + "/" + goblin_stats.name)


func names_in(path):
	return level.get_node(path).get_children().map(func(child): return String(child.name))


## Saves a Resource as a designer would, and returns it as a game loads it.
func filed(resource, file):
	ResourceSaver.save(resource, "user://%s.tres" % file)
	return load("user://%s.tres" % file)
