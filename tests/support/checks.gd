@tool
class_name TestChecks
extends Node
## What every test can use, in any project.
##
## A test fails on a failed check, on any error, and if it checks nothing.

var log: TestLog
## Whether `cargo xtask soak` asked for the long version.
var long := false
var faults = []
var checks := 0


## Whether the file's tests can run on this platform and this build of the library.
static func applies():
	return true


## A stripped-down template may lack the text server that does.
static func knows_right_to_left():
	return TextServerManager.get_primary_interface().has_feature(TextServer.FEATURE_BIDI_LAYOUT)


## A stripped-down template may lack it, and then cannot load the arena.
static func has_multiplayer():
	return ClassDB.class_exists("SceneMultiplayer")


static func can_load(path):
	return has_multiplayer() or "/samples/arena/" not in path


static func files(folder, suffix):
	var found = []
	for entry in ResourceLoader.list_directory(folder):
		if entry.ends_with("/"):
			found += files(folder.path_join(entry), suffix)
		elif entry.ends_with(suffix):
			found.append(folder.path_join(entry))
	return found


## The classes of the library. Each has an icon, which an export keeps.
static func kit_classes():
	var icons = files("res://addons/arcade_kit/icons", ".svg")
	var names = icons.map(func(icon): return icon.get_file().get_basename())
	return names.filter(func(each): return ClassDB.class_exists(each))


## A class's own methods, by name. ClassDB's order follows the linker, so it differs between builds.
static func methods_by_name(type):
	var methods = ClassDB.class_get_method_list(type, true)
	methods.sort_custom(func(one, other): return one.name < other.name)
	return methods


static func through_json(value):
	return JSON.parse_string(JSON.stringify(value))


## Whether every old value but the version is still there, beside new keys and entries.
static func holds_all(now, old):
	if old is Dictionary:
		var is_kept = func(key):
			return key == "version" or key in now and holds_all(now[key], old[key])
		return old.keys().all(is_kept)
	if old is Array:
		var is_kept = func(index): return index < now.size() and holds_all(now[index], old[index])
		return range(old.size()).all(is_kept)
	return now == old


func check(holds, what = "a check"):
	checks += 1
	if not holds:
		faults.append("%s (check %d)" % [what, checks])


func same(found, expected, what = ""):
	check(
		var_to_str(found) == var_to_str(expected),
		"%s expected %s, found %s" % [what, expected, found]
	)


func near(found, expected, within = 1e-6):
	check(absf(found - expected) <= within, "expected about %s, found %s" % [expected, found])


## Makes a node of a class or a scene, sets its properties in order, and adds it.
func make(what, properties = {}, parent = self):
	var made = load(what).instantiate() if what.begins_with("res://") else ClassDB.instantiate(what)
	for property in properties:
		made.set(property, properties[property])
	if made is Node and parent:
		parent.add_child(made)
	return made


## Returns a list that grows by [name, arguments...] at each of these signals.
func listen(emitter, names):
	var heard = []
	for signal_name in names:
		emitter.connect(signal_name, func(...arguments): heard.append([signal_name] + arguments))
	return heard


## Runs an action, and returns what it logged.
func provoke(action):
	faults += log.take()
	printerr("<expected>")
	await action.call()
	printerr("</expected>")
	return log.take()


## Checks that an action logs one message, which holds all of these words.
func refused(action, words):
	var logged = await provoke(action)
	var named = logged.size() == 1 and words.all(func(word): return word in logged[0])
	check(named, "expected one message with %s, found %s" % [words, logged])


func frames(count = 1):
	for frame in count:
		await get_tree().process_frame


func until(condition, seconds = 10.0, what = "a wait"):
	for frame in int(seconds * 60):
		if condition.call():
			break
		await get_tree().process_frame
	check(condition.call(), what + " ran out of time")


func write(path, text):
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
	return path
