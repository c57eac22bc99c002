extends RefCounted
## The InputMap actions that touch controls hold. Each is as strong as its strongest holder.

## By action, the strength of each holder by its instance id.
static var _holders: Dictionary[StringName, Dictionary] = {}


## At a strength of 0, the holder lets go.
static func hold(holder: Object, action: StringName, strength: float) -> void:
	var strengths: Dictionary = _holders.get_or_add(action, {})
	var id := holder.get_instance_id()
	var before := _strongest(strengths)
	var is_new_press := strength > 0.0 and not strengths.has(id)
	if strength > 0.0:
		strengths[id] = strength
	else:
		strengths.erase(id)
	var now := _strongest(strengths)
	if is_new_press or now != before:
		_send(action, now)


static func release_all(holder: Object) -> void:
	for action: StringName in _holders.keys():
		hold(holder, action, 0.0)


static func _strongest(strengths: Dictionary) -> float:
	return 0.0 if strengths.is_empty() else strengths.values().max()


static func _send(action: StringName, strength: float) -> void:
	if not InputMap.has_action(action):
		return
	# Unlike Input.action_press, an event also reaches _input.
	var event := InputEventAction.new()
	event.action = action
	event.pressed = strength > 0.0
	event.strength = strength
	Input.parse_input_event(event)
