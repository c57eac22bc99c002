extends Node
## Gives a gamepad's sticks the player's dead zone, and lets the games' touch sticks float.


func _ready() -> void:
	Settings.controls_changed.connect(_apply)
	get_tree().node_added.connect(_set_floating)


func _apply() -> void:
	for action: StringName in InputMap.get_actions():
		if _is_in_project(action) and InputMap.action_get_events(action).any(_is_stick):
			InputMap.action_set_deadzone(action, _dead_zone_of(action))
	for control: Node in get_tree().get_nodes_in_group(TouchControl.GROUP):
		_set_floating(control)


func _dead_zone_of(action: StringName) -> float:
	var designed: float = ProjectSettings.get_setting("input/" + action).deadzone
	# Input.get_vector would apply it to a touch stick too.
	if Settings.device == Bindings.Device.TOUCH:
		return designed
	var chosen: float = Settings.value("stick_dead_zone")
	# A light push is for walking, and would only make a menu jumpy.
	return maxf(chosen, designed) if action.begins_with("ui_") else chosen


func _set_floating(node: Node) -> void:
	var pad := node as TouchPad
	if pad and _is_in_project(pad.left_action) and pad.left_action in Bindings.actions():
		pad.floating = Settings.is_on("floating_stick")


## A sample adds its own actions as it runs.
func _is_in_project(action: StringName) -> bool:
	return ProjectSettings.has_setting("input/" + action)


func _is_stick(event: InputEvent) -> bool:
	var motion := event as InputEventJoypadMotion
	return motion != null and motion.axis < JOY_AXIS_TRIGGER_LEFT
