@tool
extends Logger
## A check that stops with an error has not passed, so each script error is a problem.

const KitProblem := preload("problem.gd")

var problems: Array[KitProblem] = []


func _log_error(
	_function: String,
	file: String,
	line: int,
	code: String,
	rationale: String,
	_notifies: bool,
	type: int,
	_backtraces: Array[ScriptBacktrace]
) -> void:
	if type == ERROR_TYPE_SCRIPT and Thread.is_main_thread():
		var place := KitProblem.KitPlace.new(file)
		place.line = line
		problems.append(
			KitProblem.new("Script error: " + (rationale if rationale else code), place)
		)
