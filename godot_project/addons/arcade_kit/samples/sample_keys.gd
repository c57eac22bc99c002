extends Node
## Lets a sample run in any project: while it is in the tree, the Input Map has these actions. In a
## game of your own, they belong in Project Settings.

## By action, its keys and buttons.
@export var actions: Dictionary[StringName, Shortcut] = {}

var _added: Array[StringName] = []


func _enter_tree() -> void:
	for action: StringName in actions:
		if not InputMap.has_action(action):
			_add_action(action)


func _exit_tree() -> void:
	for action: StringName in _added:
		InputMap.erase_action(action)
	_added.clear()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"sample_restart"):
		get_tree().reload_current_scene()


func _add_action(action: StringName) -> void:
	_added.append(action)
	InputMap.add_action(action)
	for event: InputEvent in actions[action].events:
		InputMap.action_add_event(action, event)
