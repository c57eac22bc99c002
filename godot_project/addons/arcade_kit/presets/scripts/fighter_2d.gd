extends CharacterBody2D
## Moves a fighter in a top-down game, and turns its arm. A subclass chooses the direction.

const _GROUP := &"_arcade_kit_fighters_2d"
const _GOLDEN_ANGLE := 2.4

## The walking speed.
@export_range(0, 1000, 1, "or_greater", "suffix:px/s") var speed := 150.0
## The Z Index that the fighter gets if its own is 0 and its parent does not use Y Sort.
@export var unsorted_z_index := 1
@export_group("Parts")
## The fighter's stats. Without them, it does not move.
@export var stats: CombatStats
## The fighter's attack. The fighter faces where this ability aims while it is in use.
@export var attack: CombatAbility
## The node that is rotated so that its +X axis points where the fighter faces.
@export var arm: Node2D

var facing := Vector2.RIGHT
var heading := Vector2.ZERO


func _ready() -> void:
	var level := get_parent() as CanvasItem
	if z_index == 0 and not (level and level.y_sort_enabled):
		z_index = unsorted_z_index
	# Deferred, since a spawner may place him after it has added him.
	_step_aside.call_deferred()


func _physics_process(_delta: float) -> void:
	if not is_instance_valid(stats):
		return
	heading = Vector2.ZERO if stats.is_dead() else _steer()
	if is_attacking():
		_face(attack.get_direction())
	else:
		_face(heading)
	var push: Vector2 = stats.get_knock_back()
	velocity = heading * speed * stats.get_speed_factor() + push
	move_and_slide()


## Returns [member attack], or [code]null[/code] if it was deleted.
func get_attack() -> CombatAbility:
	return attack if is_instance_valid(attack) else null


func is_attacking() -> bool:
	return get_attack() != null and (attack.is_casting() or attack.is_active())


func _steer() -> Vector2:
	return Vector2.ZERO


func _face(direction: Vector2) -> void:
	if direction.is_zero_approx():
		return
	facing = direction.normalized()
	if is_instance_valid(arm):
		arm.global_rotation = facing.angle()


# The engine parts bodies that overlap, but on the very same spot it cannot tell which way.
func _step_aside() -> void:
	if not is_inside_tree():
		return
	var others := get_tree().get_nodes_in_group(_GROUP)
	add_to_group(_GROUP)
	for other: Node2D in others:
		if other.global_position.distance_to(global_position) < 1.0:
			global_position += Vector2.from_angle((others.size() - 1) * _GOLDEN_ANGLE) * 8.0
			return
