extends Node
## Runs the test_ and slow_test_ methods of the test files. Arguments: a mode, then a filter, then
## "lazy" for that library. The filter is part of a path, or several with commas between them.
## A space and the start of a test's name may follow.
##
## The modes are test, quick (no slow_test_), jolt (test, with Jolt Physics), long (the same tests
## at length), bench, pin, save_forever, save_together, those in PROGRAMS, and probe, which starts
## the arcade for a browser to play.

## A test that awaits something which never comes is stopped after two hours of game time.
const FRAME_LIMIT := 432_000
const PROGRAMS := {
	arena_online = "res://tests/network/arena_online.gd",
	fight_online = "res://tests/network/fight_online.gd",
	horde = "res://tests/samples/horde_future.gd",
	online = "res://tests/network/online.gd",
	playtest = "res://tests/playtest/playtest.gd",
	reference = "res://tests/reference/reference.gd"
}

var log := TestLog.new()
var running := ""
var deadline := FRAME_LIMIT
var passed := 0
var failed := 0


func _ready():
	var arguments = OS.get_cmdline_user_args()
	var mode = arguments[0] if arguments else "test"
	var filter = arguments[1] if arguments.size() > 1 else "res://"
	if mode != "probe":
		use_english()
	set_physics_process(mode == "jolt")
	if mode == "jolt" and not uses_jolt():
		push_error("the physics engine is not Jolt")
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
	var prefix = mode + "_" if mode in ["bench", "pin"] else "test_"
	var parts = Array(filter.get_slice(" ", 0).split(","))
	for path in TestCase.files("res://tests", ".gd"):
		if path.get_file().begins_with(prefix) and parts.any(path.contains):
			await run_file(path, filter.get_slice(" ", 1) if " " in filter else "", mode)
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


## Whatever the machine's language is.
func use_english():
	Settings.language.system_locale = "en"
	Settings.language.forced_locale = ""
	Settings.language.apply()


func uses_jolt():
	var space = get_viewport().find_world_3d().space
	return PhysicsServer3D.space_get_direct_state(space).get_class().begins_with("Jolt")


func run_file(path, start_of_name, mode):
	var began = Time.get_ticks_msec()
	var title = path.trim_prefix("res://tests/")
	var script = load(path)
	if script == null or not script.can_instantiate():
		failed += 1
		return
	if not script.applies():
		print("left out here: " + title)
		return
	for method in script.get_script_method_list():
		var plain_name = method.name if mode == "quick" else method.name.trim_prefix("slow_")
		if plain_name.begins_with("test_" + start_of_name):
			await run_test(script, method.name, title, mode == "long")
	print("took %d ms: %s" % [Time.get_ticks_msec() - began, title])


func run_test(script, method, title, long):
	var test = script.new()
	running = method
	# Nodes draw their seeds from Godot's generator, and a failure must be repeatable.
	seed(method.hash())
	deadline = Engine.get_process_frames() + FRAME_LIMIT
	test.log = log
	test.long = long
	get_tree().root.add_child(test)
	await test.call(method)
	await test.tidy_up()
	var faults = test.faults + log.take() + ([] if test.checks else ["it checked nothing"])
	test.free()
	passed += int(faults.is_empty())
	failed += int(not faults.is_empty())
	for fault in faults.slice(0, 6):
		print("FAIL %s %s: %s" % [title, method, fault])
