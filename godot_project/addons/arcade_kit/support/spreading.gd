extends RefCounted
## Moves a damage number aside from those that are already rising, whoever popped them.

const _GROUP := &"_arcade_kit_numbers"
const _PATH := &"_path"
# In widths and heights of a number's path. The target is at the lower left, so that comes last.
const _STEPS: Array[Vector2] = [
	Vector2(0, 0),
	Vector2(0.5, 0),
	Vector2(1, 0),
	Vector2(1.5, 0),
	Vector2(2, 0),
	Vector2(0, -1),
	Vector2(1, -1),
	Vector2(-1, -1),
	Vector2(2, -1),
	Vector2(-2, -1),
	Vector2(-1, 0),
	Vector2(-2, 0),
	Vector2(1, 1),
	Vector2(0, 1),
	Vector2(-1, 1),
]
# In a greater crowd nobody reads them anyway.
const _MOST_HEEDED := 100
const _GAP := 6.0
# Digits fill only this much of a line.
const _INK_SHARE := 0.75


## For a number that has just entered the tree, and will rise so far.
static func make_room(number: Label, rise: float) -> void:
	var ink := number.get_minimum_size() * Vector2(1.0, _INK_SHARE) + Vector2(_GAP, 0.0)
	var path := Rect2(number.get_global_rect().get_center() - ink / 2.0, ink)
	path = path.grow_side(SIDE_TOP, rise)
	var taken: Array[Rect2] = []
	for other: Node in number.get_tree().get_nodes_in_group(_GROUP).slice(-_MOST_HEEDED):
		taken.append(other.get_meta(_PATH))
	for step: Vector2 in _STEPS:
		var moved := Rect2(path.position + step * path.size, path.size)
		var inside := moved.grow(-0.5)
		if not taken.any(func(other: Rect2) -> bool: return other.intersects(inside)):
			number.global_position += step * path.size
			number.set_meta(_PATH, moved)
			number.add_to_group(_GROUP)
			return
