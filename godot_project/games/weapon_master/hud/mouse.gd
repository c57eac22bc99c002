extends Node
## Lets a mouse fight: its buttons press actions, and a click or the wheel picks a weapon.

const ACTIONS: Dictionary[MouseButton, StringName] = {
	MOUSE_BUTTON_LEFT: &"hero_attack",
	MOUSE_BUTTON_RIGHT: &"hero_dodge",
	MOUSE_BUTTON_MIDDLE: &"hero_throw",
}
const STEPS: Dictionary[MouseButton, int] = {MOUSE_BUTTON_WHEEL_DOWN: 1, MOUSE_BUTTON_WHEEL_UP: -1}
## A touchpad sends many turns of the wheel for one stroke.
const TICKS_BETWEEN_TURNS := 7

@export var weapons: WeaponSwap

var _next_turn := 0


func _unhandled_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click == null or not click.pressed or click.device == InputEvent.DEVICE_ID_EMULATION:
		return
	var slot := weapons.get_children().find_custom(_is_under.bind(click.position))
	if click.button_index == MOUSE_BUTTON_LEFT and slot >= 0:
		weapons.rack.select(slot)
	elif click.button_index in ACTIONS:
		_tap(ACTIONS[click.button_index])
	elif click.button_index in STEPS and Engine.get_physics_frames() >= _next_turn:
		_next_turn = Engine.get_physics_frames() + TICKS_BETWEEN_TURNS
		weapons.rack.select_next(STEPS[click.button_index])


func _is_under(slot: Control, point: Vector2) -> bool:
	return slot.visible and slot.get_global_rect().has_point(point)


func _tap(action: StringName) -> void:
	for is_down: bool in [true, false]:
		var press := InputEventAction.new()
		press.action = action
		press.pressed = is_down
		Input.parse_input_event(press)
