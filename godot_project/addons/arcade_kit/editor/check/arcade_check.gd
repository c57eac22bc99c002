@tool
class_name ArcadeCheck
extends RefCounted
## The base class for your own checks in Project > Tools > Check Project.
##
## Every script that extends this class is run. The scenes that a check sees are copies, and are not
## in the scene tree. As everywhere in the editor, you can read the exported properties of a script
## without [code]@tool[/code], but you cannot call its methods.
## [codeblock]
## @tool
## extends ArcadeCheck
##
## func _check() -> void:
##     for stats: CombatStats in find_nodes(CombatStats):
##         if stats.team == 0:
##             report(stats, "It has no Team.")
## [/codeblock]

const _PROBLEM := preload("problem.gd")
const _SURVEY := preload("../project/survey.gd")

var _survey: _SURVEY
var _problems: Array[_PROBLEM] = []


## Override this method, and call [method report] for each problem that you find.
func _check() -> void:
	pass


## Adds a problem to the list. Clicking it selects [param culprit], which is a node or a [Resource]
## of the project.
func report(culprit: Object, text: String) -> void:
	_problems.append(_PROBLEM.new(text, _survey.place_of(culprit), culprit))


## Returns the nodes of a class or a script in all scenes. A node is returned again for each scene
## that instantiates it, but the same problem is listed only once.
func find_nodes(type: Variant) -> Array[Node]:
	var found: Array[Node] = []
	for root: Node in _survey.scenes.values():
		var all := [root] + root.find_children("*")
		found.append_array(all.filter(func(node: Node) -> bool: return is_instance_of(node, type)))
	return found


## Returns the project's resources of one of the kit's classes or of a script, including those that
## are built into scenes.
func find_resources(type: Variant) -> Array[Resource]:
	return _survey.resources.filter(func(each: Resource) -> bool: return is_instance_of(each, type))


## Returns the root node of the scene with this path or UID, or [code]null[/code] if there is no
## such scene.
func find_scene(path: String) -> Node:
	return _survey.scenes.get(_SURVEY.KitFiles.path_of(path))


## Returns the source code of each script without its comment lines, with the scripts' paths as
## keys.
func get_scripts() -> Dictionary[String, String]:
	return _survey.files.scripts
