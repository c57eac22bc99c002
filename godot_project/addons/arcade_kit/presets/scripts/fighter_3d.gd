extends CharacterBody3D
## Moves a fighter over the ground, and turns its arm. A subclass chooses the direction.

const _GROUP := &"_arcade_kit_fighters_3d"
const _GOLDEN_ANGLE := 2.4
const _WAIST := 1.0
const _SLIP_SPEED := 6.0
const _DEEPEST_FALL := 1000.0

## The walking speed.
@export_range(0, 30, 0.1, "or_greater", "suffix:m/s") var speed := 4.5
## If there is no floor under the fighter, it does not fall below this height.
@export_custom(PROPERTY_HINT_NONE, "suffix:m") var ground_height := 0.0
@export_group("Parts")
## The fighter's stats. Without them, it does not move.
@export var stats: CombatStats
## The fighter's attack. The fighter faces where this ability aims while it is in use.
@export var attack: CombatAbility
## The node that is rotated so that its -Z axis points where the fighter faces.
@export var arm: Node3D

var facing := Vector3.RIGHT
var heading := Vector3.ZERO
## [code]true[/code] if the fighter has ever had a floor under it.
var has_met_floor := false

var _has_begun := false


func _ready() -> void:
	_face(facing)
	# Deferred, since a spawner may place him after it has added him.
	_step_aside.call_deferred()


func _physics_process(delta: float) -> void:
	if not is_instance_valid(stats):
		return
	heading = Vector3.ZERO if stats.is_dead() else _steer()
	if is_attacking():
		_face(attack.get_direction())
	else:
		_face(heading)
	var push: Vector3 = stats.get_knock_back()
	var stride := heading * speed * stats.get_speed_factor() + push
	stride += _slip()
	velocity = Vector3(stride.x, _fall(delta), stride.z)
	# The engine learns only in its next step where those who stepped aside now are.
	if _has_begun:
		move_and_slide()
	_has_begun = true


## Returns [member attack], or [code]null[/code] if it was deleted.
func get_attack() -> CombatAbility:
	return attack if is_instance_valid(attack) else null


func is_attacking() -> bool:
	return get_attack() != null and (attack.is_casting() or attack.is_active())


func _steer() -> Vector3:
	return Vector3.ZERO


func _face(direction: Vector3) -> void:
	direction.y = 0.0
	if direction.is_zero_approx():
		return
	facing = direction.normalized()
	if is_instance_valid(arm):
		arm.global_rotation = Vector3(0.0, atan2(-facing.x, -facing.z), 0.0)


# Nobody stays on another's head.
func _slip() -> Vector3:
	for index in get_slide_collision_count():
		var contact := get_slide_collision(index)
		var other := contact.get_collider() as CharacterBody3D
		if other and contact.get_normal().y > 0.5:
			var away := (global_position - other.global_position).slide(Vector3.UP)
			return (facing if away.is_zero_approx() else away.normalized()) * _SLIP_SPEED
	return Vector3.ZERO


# Returns his upward speed.
func _fall(delta: float) -> float:
	var falling := velocity.y + get_gravity().y * delta
	if is_on_floor() and has_met_floor:
		return falling
	var from := global_position + Vector3.UP * _WAIST
	var ray := PhysicsRayQueryParameters3D.create(
		from, from + Vector3.DOWN * _DEEPEST_FALL, collision_mask, [get_rid()]
	)
	var below := get_world_3d().direct_space_state.intersect_ray(ray)
	if below.is_empty() or below["collider"] is CharacterBody3D:
		return maxf(falling, minf(ground_height - global_position.y, 0.0) / delta)
	if not has_met_floor:
		# A new floor lies around the origin, so one who was put there stands in it.
		var surface: Vector3 = below["position"]
		global_position.y = maxf(global_position.y, surface.y)
		has_met_floor = true
	return falling


# On the very same spot, the engine would part two bodies by putting one on top of the other.
func _step_aside() -> void:
	if not is_inside_tree():
		return
	var others := get_tree().get_nodes_in_group(_GROUP)
	add_to_group(_GROUP)
	for other: Node3D in others:
		if other.global_position.distance_to(global_position) < 0.05:
			var angle := (others.size() - 1) * _GOLDEN_ANGLE
			global_position += Vector3.RIGHT.rotated(Vector3.UP, angle) * 0.3
			return
