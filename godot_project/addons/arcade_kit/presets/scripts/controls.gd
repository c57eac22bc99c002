extends Node
## Reads the keyboard, mouse and gamepad for a hero. It works without any Input Map actions.
##
## If you set one of its actions, that action replaces the built-in keys and buttons for that input.

const _DEAD_ZONE := 0.2
# A press that comes this much too early still counts.
const _BUFFER_SECONDS := 0.15

## The InputMap action for moving left. If empty, A, the left arrow and the left stick are used.
@export var left_action: StringName
## The InputMap action for moving right. If empty, D, the right arrow and the left stick are used.
@export var right_action: StringName
## The InputMap action for moving up. If empty, W, the up arrow and the left stick are used.
@export var up_action: StringName
## The InputMap action for moving down. If empty, S, the down arrow and the left stick are used.
@export var down_action: StringName
## The InputMap action for attacking. If empty, Space, a left click and the gamepad's A are used.
@export var attack_action: StringName

var _pad := 0
var _is_held := false
var _buffer := 0.0


func _ready() -> void:
	for action: StringName in [left_action, right_action, up_action, down_action, attack_action]:
		if action and not InputMap.has_action(action):
			push_warning('%s: the Input Map has no action "%s".' % [get_path(), action])


func _physics_process(delta: float) -> void:
	_buffer -= delta
	# Polled, since the GUI or a pause may swallow the release.
	_is_held = _is_held and _is_attack_down()


# Only what the GUI has left comes here.
func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventJoypadButton or _is_tilt(event):
		_pad = event.device
	if event.is_pressed() and not event.is_echo() and _is_attack(event):
		_is_held = true
		_buffer = _BUFFER_SECONDS


## Returns the direction on the screen that the player is pressing, with a length of up to 1.
func get_heading() -> Vector2:
	var focus := get_viewport().gui_get_focus_owner()
	if focus is LineEdit or focus is TextEdit:
		return Vector2.ZERO
	var stick := Vector2(
		Input.get_joy_axis(_pad, JOY_AXIS_LEFT_X), Input.get_joy_axis(_pad, JOY_AXIS_LEFT_Y)
	)
	if stick.length() < _DEAD_ZONE:
		stick = Vector2.ZERO
	var left := _strength(left_action, KEY_A, KEY_LEFT, -stick.x)
	var right := _strength(right_action, KEY_D, KEY_RIGHT, stick.x)
	var up := _strength(up_action, KEY_W, KEY_UP, -stick.y)
	var down := _strength(down_action, KEY_S, KEY_DOWN, stick.y)
	return Vector2(right - left, down - up).limit_length()


## Uses the ability on the nearest enemy within its reach, if the player is pressing attack.
func use(ability: CombatAbility) -> void:
	if (_is_held or _buffer > 0.0) and ability.get_refusal().is_empty():
		ability.try_use(ability.find_target())
		_buffer = 0.0


func _strength(action: StringName, letter: Key, arrow: Key, tilt: float) -> float:
	if InputMap.has_action(action):
		return Input.get_action_strength(action)
	if Input.is_physical_key_pressed(letter) or Input.is_physical_key_pressed(arrow):
		return 1.0
	return maxf(tilt, 0.0)


func _is_tilt(event: InputEvent) -> bool:
	var motion := event as InputEventJoypadMotion
	return motion != null and absf(motion.axis_value) > _DEAD_ZONE


func _is_attack(event: InputEvent) -> bool:
	if InputMap.has_action(attack_action):
		return event.is_action(attack_action)
	if event is InputEventKey:
		return (event as InputEventKey).physical_keycode == KEY_SPACE
	if event is InputEventMouseButton:
		return (event as InputEventMouseButton).button_index == MOUSE_BUTTON_LEFT
	var button := event as InputEventJoypadButton
	return button != null and button.button_index == JOY_BUTTON_A


func _is_attack_down() -> bool:
	if InputMap.has_action(attack_action):
		return Input.is_action_pressed(attack_action)
	return (
		Input.is_physical_key_pressed(KEY_SPACE)
		or Input.is_mouse_button_pressed(MOUSE_BUTTON_LEFT)
		or Input.is_joy_button_pressed(_pad, JOY_BUTTON_A)
	)
