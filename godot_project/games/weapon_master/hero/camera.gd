extends Camera2D
## Follows the ground under the hero, not each jump, and keeps the floor and a boss in view.

## A jump higher than this takes the view along.
const HIGHEST_JUMP := 110.0
const FURTHEST_LEAN := 150.0
const SPEED := 600.0
## This much shows below the floor, so that the buttons lie on earth.
const BELOW_FLOOR := 62.0
## This much always shows above the hero's feet.
const HEADROOM := 90.0
## Where it looks for the floor, beside the hero, and how far down.
const SOUNDINGS: Array[float] = [-160.0, 0.0, 160.0]
const DEEPEST_FLOOR := 200.0
const SOLID_LAYER := 1

## The view leans half-way to this, if it is set.
var rival: Node2D

@onready var _hero: Hero = owner
@onready var _home := position


func _physics_process(delta: float) -> void:
	var wanted := _home
	wanted.y += clampf(_hero.ground_level - _hero.global_position.y, 0.0, HIGHEST_JUMP)
	var half_view := get_viewport_rect().size.y / zoom.y / 2.0
	var showing_floor := _floor_level() + BELOW_FLOOR - half_view - _hero.global_position.y
	wanted.y = minf(maxf(wanted.y, showing_floor), half_view - HEADROOM)
	if is_instance_valid(rival):
		var half_way := (rival.global_position.x - _hero.global_position.x) / 2.0
		wanted.x = clampf(half_way, -FURTHEST_LEAN, FURTHEST_LEAN)
	position = position.move_toward(wanted, SPEED * delta)


## Call once the hero is in his new place.
func cut_to(bounds: Rect2) -> void:
	limit_left = int(bounds.position.x)
	limit_right = int(bounds.end.x)
	limit_bottom = int(bounds.end.y)
	position = _home
	# In this order: the camera has now seen the new place, and must not glide there.
	reset_physics_interpolation()
	reset_smoothing()
	reset_physics_interpolation()


## The lowest ground near the hero.
func _floor_level() -> float:
	var lowest := _hero.ground_level
	for side: float in SOUNDINGS:
		var from := Vector2(_hero.global_position.x + side, _hero.ground_level - 1.0)
		var ray := PhysicsRayQueryParameters2D.create(
			from, from + Vector2.DOWN * DEEPEST_FLOOR, SOLID_LAYER
		)
		ray.hit_from_inside = true
		var hit := get_world_2d().direct_space_state.intersect_ray(ray)
		if hit:
			lowest = maxf(lowest, hit.position.y)
	return lowest
