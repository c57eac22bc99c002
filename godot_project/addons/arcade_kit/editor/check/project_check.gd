@tool
extends RefCounted
## Runs the kit's checks and the project's own.

const Place := preload("../project/place.gd")
const Problem := preload("problem.gd")
const Survey := preload("../project/survey.gd")
const ScriptErrors := preload("script_errors.gd")
const Triangles := preload("triangles.gd")
const KIT_CHECKS: Array[GDScript] = [
	preload("missing.gd"),
	preload("ids.gd"),
	preload("names.gd"),
	preload("masks.gd"),
	preload("pools.gd"),
]
## A group of nodes, or the metadata of a Resource.
const NOT_CHECKED := &"not_checked"

var problems: Array[Problem] = []
var file_count := 0


func _init(folder := "res://") -> void:
	var errors := ScriptErrors.new()
	OS.add_logger(errors)
	var survey := Survey.new(folder)
	var found: Array[Problem] = []
	# The triangles come last, since they take scripts off the copies.
	for script: GDScript in KIT_CHECKS + _own_checks(survey) + [Triangles]:
		var check: ArcadeCheck = script.new()
		check._survey = survey
		check._check()
		found.append_array(check._problems)
	OS.remove_logger(errors)
	problems = _distinct(found + errors.problems, survey)
	problems.sort_custom(func(one: Problem, other: Problem) -> bool: return str(one) < str(other))
	file_count = survey.scenes.size() + survey.files.resources.size()


func summary() -> String:
	var found := _counted(problems.size(), "problem") if problems else "No problems"
	return "%s in %s." % [found, _counted(file_count, "file")]


func _counted(count: int, noun: String) -> String:
	return "%d %s%s" % [count, noun, "" if count == 1 else "s"]


func _own_checks(survey: Survey) -> Array[GDScript]:
	var extension := RegEx.create_from_string(r"(?m)^(class_name \w+ )?extends ArcadeCheck\b")
	var checks: Array[GDScript] = []
	for path: String in survey.files.scripts:
		var script: GDScript = load(path) if extension.search(survey.files.scripts[path]) else null
		if script and script.get_base_script():
			checks.append(script)
	return checks


## A mistake in a scene is listed there, and not wherever that scene is used.
func _distinct(found: Array[Problem], survey: Survey) -> Array[Problem]:
	var by_line: Dictionary[String, Problem] = {}
	for problem: Problem in found:
		by_line[str(problem)] = problem
	var kept: Array[Problem] = []
	for problem: Problem in by_line.values():
		var node := problem.culprit as Node
		var is_listed_at := func(origin: Node) -> bool:
			return str(Problem.new(problem.text, survey.place_of(origin))) in by_line
		var is_inherited := node != null and survey.origins_of(node).any(is_listed_at)
		if not is_inherited and not survey.is_marked(problem.culprit, NOT_CHECKED):
			kept.append(problem)
		problem.culprit = null
	return kept
