@tool
class_name ArcadeCheck
extends RefCounted
## One of the checks of Project > Tools > Check Project. Each script that extends it is run.
##
## The scenes that it sees are copies, and are not in the tree. As everywhere in the editor, a
## script without [code]@tool[/code] has its exported properties there, and no methods.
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


## Override it, and call [method report] for each mistake.
func _check() -> void:
	pass


## Lists a mistake. A click on it selects [param culprit], a node or a Resource of the project.
func report(culprit: Object, text: String) -> void:
	_problems.append(_PROBLEM.new(text, _survey.place_of(culprit), culprit))


## The nodes of a class or a script, in all scenes. A node comes again in each scene that
## instances it, but the same mistake is listed once.
func find_nodes(type: Variant) -> Array[Node]:
	var found: Array[Node] = []
	for root: Node in _survey.scenes.values():
		var all := [root] + root.find_children("*")
		found.append_array(all.filter(func(node: Node) -> bool: return is_instance_of(node, type)))
	return found


## The Resources of one of the kit's classes or of a script, also those built into scenes.
func find_resources(type: Variant) -> Array[Resource]:
	return _survey.resources.filter(func(each: Resource) -> bool: return is_instance_of(each, type))


## The root of a scene, by its path or UID. Null if it is not there.
func find_scene(path: String) -> Node:
	return _survey.scenes.get(_SURVEY.KitFiles.path_of(path))


## The code of each script without its comment lines, by its path.
func get_scripts() -> Dictionary[String, String]:
	return _survey.files.scripts
