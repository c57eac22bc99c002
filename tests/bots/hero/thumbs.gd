extends RefCounted
## Two fingers. The left one runs. The right one jumps, attacks, rolls, throws and swaps, one touch
## at a time, and needs time to get from one to the next.

const PRESS_FRAMES := 3
const TRAVEL_FRAMES := 3
## Where it taps to attack, from the middle of the jump button.
const ATTACK_OFFSET := Vector2(-40, -100)

## From one touch to the next in the same place.
var tap_frames := 8
var _left
var _right
var _jump
var _weapons
## By ability.
var _buttons = {}
var _last_target
var _since_touch := 99
var _heading := 0


func _init(controls):
	_left = controls.get_node("Steering/Left")
	_right = controls.get_node("Steering/Right")
	_jump = controls.find_child("Jump")
	_weapons = controls.find_child("Weapons")
	for button in controls.find_children("*", "CombatAbilityButton", true, false):
		_buttons[button.ability] = button


func tick():
	_since_touch += 1
	if _since_touch == PRESS_FRAMES:
		Hands.finger(1, null)


func run(heading):
	if heading != _heading:
		_heading = heading
		Hands.finger(0, [null, _right, _left][heading])


func jump():
	return touch(_jump)


func attack():
	return touch(_jump.get_global_rect().get_center() + ATTACK_OFFSET)


## Only while its button is lit.
func use(ability):
	return ability.get_refusal().is_empty() and touch(_buttons[ability])


func take(slot):
	return touch(_weapons.get_child(slot))


## The slot that shows this picture.
func slot_with(icon):
	return _weapons.get_children().find_custom(func(slot): return slot.icon == icon)


## Returns false if the thumb is not there yet.
func touch(target):
	if _since_touch < tap_frames + (0 if is_same(target, _last_target) else TRAVEL_FRAMES):
		return false
	_last_target = target
	_since_touch = 0
	Hands.finger(1, target)
	return true
