@tool
extends EditorPlugin

var log
var totals = [0, 0]


func _ready():
	var arguments = OS.get_cmdline_user_args()
	if not "editor_test" in arguments:
		return
	await get_tree().create_timer(2.0).timeout
	while EditorInterface.get_resource_filesystem().is_scanning():
		await get_tree().process_frame
	var paths = arguments.slice(1)
	if paths.is_empty():
		paths = TestChecks.files("res://tests/editor", "_in_editor.gd")
	log = TestLog.new()
	OS.add_logger(log)
	for path in paths:
		await run_tests(load(path))
	OS.remove_logger(log)
	print("done: %d passed, %d failed" % totals)
	get_tree().quit()


func run_tests(script):
	for method in script.get_script_method_list().filter(
		func(each): return each.name.begins_with("test_")
	):
		var test = script.new()
		test.log = log
		add_child(test)
		await test.call(method.name)
		var faults = test.faults + log.take() + ([] if test.checks else ["it checked nothing"])
		test.free()
		totals[int(not faults.is_empty())] += 1
		for fault in faults.slice(0, 12):
			print("FAIL %s: %s" % [method.name, fault])
