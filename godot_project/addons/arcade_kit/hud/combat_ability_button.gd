@tool
@icon("../icons/CombatAbilityButton.svg")
class_name CombatAbilityButton
extends TouchControl
## A HUD button that shows a [CombatAbility], and uses it on a touch, a click or an input action.
##
## It shows the ability's icon, cooldown and charges. It is blue while the cost cannot be paid, and
## grey while the user is dead or a tag prevents the ability. A press shortly before the ability is
## ready is buffered; see [member buffer_seconds].
## [br][br]
## Unlike the other touch controls, it is visible on every device. It responds to its
## [member action] even while it is hidden.

## How the button chooses the ability's target.
enum Aim {
	NEAREST_ENEMY,  ## The creature that [method CombatAbility.find_target] returns, or else ahead.
	AHEAD,  ## No target. The ability aims in the direction that its parent faces.
	MOUSE,  ## The point under the mouse. Pressing the button itself aims at the nearest enemy.
}

const _SOURCE_LINK := preload("../support/source_link.gd")
const _FACE := preload("ability_face.gd")
const _PLAIN_FACE := preload("../touch/art/button.png")
const _PLAIN_SIZE := Vector2(72, 72)

## The ability to show and use.
@export var ability: CombatAbility:
	get:
		return _ability_link.source
	set(value):
		_ability_link.source = value
## The InputMap action that uses the ability. If empty, only a touch or a click uses it.
@export var action: StringName:
	set(value):
		action = value
		_on_action_replaced()
## How the button chooses the ability's target.
@export var aim := Aim.NEAREST_ENEMY
## If [code]true[/code], holding the button uses the ability again whenever it is ready.
@export var repeats := false
## The input buffer: how long a press waits for a cooldown or a cast to end, in seconds.
@export_range(0, 1, 0.01, "suffix:s") var buffer_seconds := 0.2
## A short text in the button's corner, such as the name of its key. It is hidden while
## [member TouchControl.shown] is [code]true[/code].
@export var hint := "":
	set(value):
		hint = value
		queue_redraw()

var _ability_link := _SOURCE_LINK.new(self, {}, _forget_fingers)
var _face := _FACE.new()
var _least_size := _LEAST_SIZE.new(_PLAIN_SIZE)
var _fingers: Dictionary[int, bool] = {}
var _is_held := false
var _is_by_touch := false
var _seconds_kept := 0.0


func _notification(what: int) -> void:
	_least_size.follow(self, what)
	if what == NOTIFICATION_POST_ENTER_TREE:
		_wear_plain_face(_PLAIN_FACE, _PLAIN_SIZE)
		set_process_internal(not Engine.is_editor_hint())
		set_physics_process_internal(not Engine.is_editor_hint())
	elif what == NOTIFICATION_INTERNAL_PROCESS:
		if is_visible_in_tree() and _face.read(ability, _is_down()):
			queue_redraw()
	elif what == NOTIFICATION_INTERNAL_PHYSICS_PROCESS:
		_retry(get_physics_process_delta_time())
	elif what == NOTIFICATION_DRAW:
		_face.draw(self, ability.icon if ability else null, "" if shown else hint)


func _gui_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click and click.button_index == MOUSE_BUTTON_LEFT and not Engine.is_editor_hint():
		accept_event()
		_set_held(click.pressed, true)


func _unhandled_input(event: InputEvent) -> void:
	if _has_action() and event.is_action(action) and not event.is_echo():
		_set_held(event.is_action_pressed(action), false)


func _validate_property(property: Dictionary) -> void:
	if property.name == &"touch_only":
		property.usage = PROPERTY_USAGE_NONE


func _get_configuration_warnings() -> PackedStringArray:
	return _ADVICE.on_source(self, "ability", "CombatAbility") + _ADVICE.on_action(self, "action")


## Uses the ability now. If it becomes ready within [member buffer_seconds], uses it then.
func press() -> void:
	if ability == null or not _ability_link.is_live():
		return
	_seconds_kept = buffer_seconds if _is_ready_soon() else 0.0
	if _seconds_kept == 0.0:
		ability.try_use(_target())


func _set_held(is_held: bool, is_on_button: bool) -> void:
	# A trigger of a gamepad sends many events in one pull.
	if is_held == _is_held:
		return
	_is_held = is_held
	if is_held:
		_is_by_touch = is_on_button
		press()


func _has_action() -> bool:
	return not Engine.is_editor_hint() and InputMap.has_action(action)


func _is_down() -> bool:
	return _is_held or not _fingers.is_empty()


func _is_ready_soon() -> bool:
	var refusal := ability.get_refusal()
	if refusal != "cooldown":
		return refusal == "busy"
	var haste := ability.stats.get_attribute(&"haste") if ability.stats else 1.0
	return ability.get_cooldown_ratio() * ability.cooldown <= buffer_seconds * haste


func _retry(seconds: float) -> void:
	# Another control may have taken the release.
	if _is_held and not _is_by_touch:
		_is_held = _has_action() and Input.is_action_pressed(action)
	var is_wanted := _seconds_kept > 0.0 or (repeats and _is_down())
	_seconds_kept = maxf(_seconds_kept - seconds, 0.0)
	if is_wanted and ability and ability.get_refusal().is_empty():
		_seconds_kept = 0.0
		ability.try_use(_target())


func _target() -> Variant:
	if aim == Aim.AHEAD:
		return null
	if aim == Aim.MOUSE and not _is_by_touch and ability.is_inside_tree():
		return _point_under_mouse()
	return ability.find_target()


func _point_under_mouse() -> Variant:
	var viewport := ability.get_viewport()
	var mouse := viewport.get_mouse_position()
	if ability.get_direction() is Vector2:
		return viewport.canvas_transform.affine_inverse() * mouse
	var camera := viewport.get_camera_3d()
	var mount := ability.get_parent()
	while not mount is Node3D:
		mount = mount.get_parent()
	if camera == null:
		return null
	var ground := Plane(Vector3.UP, (mount as Node3D).global_position)
	return ground.intersects_ray(camera.project_ray_origin(mouse), camera.project_ray_normal(mouse))


func _update_visibility() -> void:
	queue_redraw()


func _would_take(point: Vector2) -> bool:
	return covers(point)


func _touched(finger: int, point: Vector2) -> bool:
	if not covers(point):
		return false
	_fingers[finger] = true
	_is_by_touch = true
	press()
	return true


func _lifted(finger: int) -> void:
	_fingers.erase(finger)


func _forget_fingers() -> void:
	_fingers.clear()
	_is_held = false
	_seconds_kept = 0.0
