extends TestCase
## Each F1 example runs in a script of its own, and prints what its comments say.

const SCRIPT := """extends Node
var printed := []
func note(value: Variant) -> void: printed.append(str(value))
func run() -> void:%s"""


func test_every_example_runs_as_written():
	var examples = JSON.parse_string(FileAccess.get_file_as_string("res://tests/examples.json"))
	for type in kit_classes():
		var script = GDScript.new()
		script.source_code = SCRIPT % examples[type].replace("print(", "note(").indent("    ")
		same(script.reload(), OK, type)
		var node = script.new()
		add_child(node)
		await node.run()
		var lines = Array(examples[type].split("\n")).filter(func(line): return "  # " in line)
		same(node.printed, lines.map(func(line): return line.get_slice("  # ", 1)), type)
		node.queue_free()
		await frames(2)
