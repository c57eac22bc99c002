@tool
extends Node
## A job that the editor does for a terminal. It then ends the editor, with 1 if the job failed.


# Not with await: the first scan of a new clone reloads scripts, which cancels what they wait for.
func _process(_delta: float) -> void:
	if EditorInterface.get_resource_filesystem().is_scanning():
		return
	set_process(false)
	# First, so that an error in the job does not pass or hang.
	get_tree().quit(1)
	if _run():
		get_tree().quit(0)


## Does the job, and returns whether it succeeded.
func _run() -> bool:
	return false
