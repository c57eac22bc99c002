@tool
extends Node
## Check Project for a terminal: godot --headless --editor -- check_project
##
## It ends the editor, with 1 if there are problems.

const KitProjectCheck := preload("project_check.gd")


# Not with await: the first scan of a new clone reloads scripts, which cancels what they wait for.
func _process(_delta: float) -> void:
	if EditorInterface.get_resource_filesystem().is_scanning():
		return
	set_process(false)
	# First, so that an error below does not pass or hang.
	get_tree().quit(1)
	var check := KitProjectCheck.new()
	for problem: KitProjectCheck.KitProblem in check.problems:
		print(problem)
	print(check.summary())
	if check.problems.is_empty():
		get_tree().quit(0)
