extends Control
## Teaches each lesson once, when it matters. Each child is the Prompt of one lesson.

const GROUP := &"hints"

## No hint shows while this does.
@export var banner: Control
@export_range(1, 20, 0.5, "suffix:s") var seconds := 5.0
## A hint gives way to another after this long. One that has waited as long is kept for next time.
@export_range(1, 20, 0.5, "suffix:s") var least_seconds := 2.5

## How long each has waited.
var _waiting: Dictionary[Control, float] = {}
var _shown: Control
var _age := 0.0


static func teach(asker: Node, lesson: StringName) -> void:
	asker.get_tree().call_group(GROUP, &"_queue", lesson)


func _process(delta: float) -> void:
	modulate.a = 0.0 if banner.visible else 1.0
	if banner.visible:
		return
	_age += delta
	if _shown and _age >= (least_seconds if _waiting else seconds):
		_shown.hide()
		_shown = null
	for prompt: Control in _waiting.keys():
		_waiting[prompt] += delta
		if _shown == null:
			_show(prompt)
		if _shown == prompt or _waiting[prompt] > least_seconds:
			_waiting.erase(prompt)
	set_process(_shown != null)


func _queue(lesson: StringName) -> void:
	var prompt := get_node_or_null(NodePath(lesson)) as Control
	if prompt and not Settings.file.get_value(_key(prompt), false):
		_waiting[prompt] = 0.0
		set_process(true)


func _show(prompt: Control) -> void:
	_shown = prompt
	_age = 0.0
	prompt.show()
	Settings.change(_key(prompt), true)


func _key(prompt: Control) -> String:
	return "weapon_master.taught." + prompt.name.to_snake_case()
