@tool
extends "../terminal_command.gd"
## Check Project for a terminal: godot --headless --editor -- check_project

const KitProjectCheck := preload("project_check.gd")


func _run() -> bool:
	var check := KitProjectCheck.new()
	for problem: KitProjectCheck.KitProblem in check.problems:
		print(problem)
	print(check.summary())
	return check.problems.is_empty()
