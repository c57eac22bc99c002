extends Node
## Runs every test_ method of every test file. Arguments: a mode, then part of a path,
## which a space and the start of a test's name may follow, then "lazy" for that library.
##
## The modes are test, long (the same tests at length), bench, save_forever, save_together,
## online, playtest, and probe, which starts the arcade for a browser to play.

## A test that awaits something which never comes is stopped after two hours of game time.
const FRAME_LIMIT := 432_000
const PROGRAMS := {
	online = "res://tests/network/online.gd", playtest = "res://tests/playtest/playtest.gd"
}

var log := TestLog.new()
var running := ""
var deadline := FRAME_LIMIT
var passed := 0
var failed := 0


func _ready():
	set_physics_process(ProjectSettings.get_setting("physics/3d/physics_engine") == "Jolt Physics")
	var arguments = OS.get_cmdline_user_args()
	var mode = arguments[0] if arguments else "test"
	var filter = arguments[1] if arguments.size() > 1 else "res://"
	# No longer the current scene, the runner outlives the scenes that tests change to.
	get_tree().set_deferred("current_scene", null)
	await get_tree().process_frame
	if mode.begins_with("save_"):
		var saved = load("res://tests/robustness/%s.gd" % mode).run(filter)
		get_tree().quit(0 if saved else 1)
		return
	if mode in PROGRAMS:
		deadline = -1
		var program = load(PROGRAMS[mode]).new()
		add_child(program)
		await program.run(filter)
		get_tree().quit()
		return
	if mode == "probe":
		add_child(load("res://tests/web/probe.gd").new())
		return
	OS.add_logger(log)
	for path in TestCase.files("res://tests", ".gd"):
		var prefix = "bench_" if mode == "bench" else "test_"
		if path.get_file().begins_with(prefix):
			await run_file(path, filter, mode == "long")
	OS.remove_logger(log)
	print("done: %d passed, %d failed" % [passed, failed])
	get_tree().quit()


func _process(_delta):
	if Engine.get_process_frames() == deadline:
		push_error(running + " never ended")
		get_tree().quit(1)


## Jolt's worker threads hand its jobs back. Steps without a pause can use all of them up first.
func _physics_process(_delta):
	OS.delay_msec(1)


func run_file(path, filter, long):
	if not filter.get_slice(" ", 0) in path:
		return
	var script = load(path)
	if script == null or not script.can_instantiate():
		failed += 1
		return
	if not script.applies():
		print("left out here: " + path.trim_prefix("res://tests/"))
		return
	for method in script.get_script_method_list():
		if not method.name.begins_with(
			"test_" + (filter.get_slice(" ", 1) if " " in filter else "")
		):
			continue
		var test = script.new()
		running = method.name
		deadline = Engine.get_process_frames() + FRAME_LIMIT
		test.log = log
		test.long = long
		get_tree().root.add_child(test)
		await test.call(method.name)
		await test.tidy_up()
		var faults = test.faults + log.take() + ([] if test.checks else ["it checked nothing"])
		test.free()
		passed += int(faults.is_empty())
		failed += int(not faults.is_empty())
		for fault in faults.slice(0, 6):
			print("FAIL %s %s: %s" % [path.trim_prefix("res://tests/"), method.name, fault])
