extends RefCounted
## Tells the widgets in the tree of a setting that they share, from any thread.


static func is_main_thread() -> bool:
	return OS.get_thread_caller_id() == OS.get_main_thread_id()


## Calls a method on each node of a group: at once on the main thread, otherwise soon after.
static func tell(group: StringName, method: StringName) -> void:
	if not is_main_thread():
		tell.call_deferred(group, method)
		return
	var tree := Engine.get_main_loop() as SceneTree
	if tree:
		tree.call_group(group, method)
