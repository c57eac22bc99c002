class_name ArcadeMode
extends Resource
## Another way to play a game, made by changing properties in its scene.

## Names it in saved runs and in its table of best scores, so keep it once released.
@export var id := ""
@export var title := ""
@export_multiline var description := ""
## How many of its game's medals unlock it.
@export_range(0, 5) var medals_needed := 1
## New values by node and property, as in [code]Season:days[/code]. The scene's root is a dot.
@export var changes: Dictionary[String, Variant] = {}


func apply(root: Node) -> void:
	for target: String in changes:
		var node := root.get_node_or_null(target.get_slice(":", 0))
		var property := target.get_slice(":", 1)
		if node and property in node:
			node.set(property, changes[target])
		else:
			push_error('The mode "%s" changes %s, which %s lacks.' % [id, target, root.name])
