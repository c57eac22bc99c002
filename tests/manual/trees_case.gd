extends TestCase
## Builds the node trees that a guide shows, and saves them as scenes, as its reader would.

const HUD := "res://addons/arcade_kit/hud/"


## `what` is a class or a scene. A node of a class is named after it, unless `values` has a name.
func node(what, values = {}, children = []):
	var made = make(what, values if "/" in what else {name = what}.merged(values, true), null)
	for child in children:
		made.add_child(child)
	return made


## A node with a script from the guide.
func scripted(what, path, values = {}, children = []):
	return node(what, {script = load(path)}.merged(values), children)


## Frees the nodes, and returns their scene.
func saved(root, file):
	for child in root.find_children("*", "", true, false):
		if child.owner == null:
			child.owner = root
	var scene = PackedScene.new()
	scene.pack(root)
	root.free()
	var path = "user://%s.tscn" % file
	ResourceSaver.save(scene, path)
	return ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_REPLACE)


## As F6 does.
func run(scene, parent = self):
	var root = scene.instantiate()
	parent.add_child(root)
	return root


func press(key):
	Hands.type(key)
	await frames(2)


func hold(key, frame_count):
	Hands.key(key, true)
	await frames(frame_count)
	Hands.key(key, false)
	await frames(2)
