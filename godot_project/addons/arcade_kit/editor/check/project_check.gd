@tool
extends RefCounted
## Runs the kit's checks and the project's own.

const KitPlace := preload("../project/place.gd")
const KitProblem := preload("problem.gd")
const KitSurvey := preload("../project/survey.gd")
const KitScriptErrors := preload("script_errors.gd")
const KitTriangles := preload("triangles.gd")
const KIT_CHECKS: Array[GDScript] = [
	preload("missing.gd"),
	preload("ids.gd"),
	preload("names.gd"),
	preload("masks.gd"),
	preload("pools.gd"),
]
## A group of nodes, or the metadata of a Resource.
const NOT_CHECKED := &"not_checked"

var problems: Array[KitProblem] = []
var file_count := 0


func _init(folder := "res://") -> void:
	var errors := KitScriptErrors.new()
	OS.add_logger(errors)
	var survey := KitSurvey.new(folder)
	var found: Array[KitProblem] = []
	# The triangles come last, since they take scripts off the copies.
	for script: GDScript in KIT_CHECKS + _own_checks(survey) + [KitTriangles]:
		var check: ArcadeCheck = script.new()
		check._survey = survey
		check._check()
		found.append_array(check._problems)
	OS.remove_logger(errors)
	problems = _distinct(found + errors.problems, survey)
	problems.sort_custom(
		func(one: KitProblem, other: KitProblem) -> bool: return str(one) < str(other)
	)
	var files := survey.files.scenes + survey.files.resources
	file_count = (
		files.filter(func(path: String) -> bool: return not survey.is_in_addon(path)).size()
	)


func summary() -> String:
	var found := _counted(problems.size(), "problem") if problems else "No problems"
	return "%s. Checked %s." % [found, _counted(file_count, "file")]


func _counted(count: int, noun: String) -> String:
	return "%d %s%s" % [count, noun, "" if count == 1 else "s"]


func _own_checks(survey: KitSurvey) -> Array[GDScript]:
	var extension := RegEx.create_from_string(r"(?m)^(class_name \w+ )?extends ArcadeCheck\b")
	var checks: Array[GDScript] = []
	for path: String in survey.files.scripts:
		var script: GDScript = load(path) if extension.search(survey.files.scripts[path]) else null
		if script and script.get_base_script():
			checks.append(script)
	return checks


## A mistake in a scene is listed there, and not wherever that scene is used.
func _distinct(found: Array[KitProblem], survey: KitSurvey) -> Array[KitProblem]:
	var by_line: Dictionary[String, KitProblem] = {}
	for problem: KitProblem in found:
		by_line[str(problem)] = problem
	var kept: Array[KitProblem] = []
	for problem: KitProblem in by_line.values():
		var node := problem.culprit as Node
		var is_listed_at := func(origin: Node) -> bool:
			return str(KitProblem.new(problem.text, survey.place_of(origin))) in by_line
		var is_inherited := node != null and survey.origins_of(node).any(is_listed_at)
		if not is_inherited and not survey.is_marked(problem.culprit, NOT_CHECKED):
			kept.append(problem)
		problem.culprit = null
	return kept
