extends Camera2D
## Follows the ground under the hero, not each jump, and keeps a boss in view.

## The lowest part of a room's floor stays off the screen.
const HIDDEN_FLOOR := 16.0
## A jump higher than this takes the view along.
const HIGHEST_JUMP := 110.0
const FURTHEST_LEAN := 150.0
const SPEED := 600.0

## The view leans half-way to this, if it is set.
var rival: Node2D

@onready var _hero: Hero = owner
@onready var _home := position


func _physics_process(delta: float) -> void:
	var wanted := _home
	wanted.y += clampf(_hero.ground_level - _hero.global_position.y, 0.0, HIGHEST_JUMP)
	if is_instance_valid(rival):
		var half_way := (rival.global_position.x - _hero.global_position.x) / 2.0
		wanted.x = clampf(half_way, -FURTHEST_LEAN, FURTHEST_LEAN)
	position = position.move_toward(wanted, SPEED * delta)


## Call once the hero is in his new place.
func cut_to(bounds: Rect2) -> void:
	limit_left = int(bounds.position.x)
	limit_right = int(bounds.end.x)
	limit_bottom = int(bounds.end.y - HIDDEN_FLOOR)
	position = _home
	# In this order: the camera has now seen the new place, and must not glide there.
	reset_physics_interpolation()
	reset_smoothing()
	reset_physics_interpolation()
