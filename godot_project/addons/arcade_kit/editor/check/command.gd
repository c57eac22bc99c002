@tool
extends RefCounted
## Check Project for a terminal: godot --headless --editor -- check_project

const KitProjectCheck := preload("project_check.gd")


## Ends the editor, with 1 if there are problems.
static func run(tree: SceneTree) -> void:
	while EditorInterface.get_resource_filesystem().is_scanning():
		await tree.process_frame
	await tree.process_frame
	var check := KitProjectCheck.new()
	for problem: KitProjectCheck.KitProblem in check.problems:
		print(problem)
	print(check.summary())
	tree.quit(1 if check.problems else 0)
