extends ShapeCast2D
## Finds the hurtboxes that a swing covers, and strikes each once.
##
## A CombatHitbox2D deals one fixed hit, where the loadout rolls each anew for its target.

const BELOW_FEET := 8.0
## A target whose middle is lower than this is not worth pointing up at.
const OVERHEAD := 50.0

@export var hero: Hero

var _struck: Array[CombatStats] = []


func aim(swing: CombatSwing, ahead: float, behind: float) -> void:
	_struck.clear()
	(shape as RectangleShape2D).size = Vector2(ahead + behind, swing.height + BELOW_FEET)
	position = Vector2(ahead - behind, BELOW_FEET - swing.height) / 2.0
	reset_physics_interpolation()


func land(swing: CombatSwing, made_as: String) -> void:
	for box: CombatHurtbox2D in _find_boxes():
		if swing.max_targets > 0 and _struck.size() >= swing.max_targets:
			return
		if box.stats in _struck:
			continue
		_struck.append(box.stats)
		var push := hero.rack.get_current_weapon().knock_back * swing.knock_back
		var away := 1.0 if box.global_position.x > hero.global_position.x else -1.0
		hero.strike(box, swing.damage, made_as, push * (away if swing.hits_behind else hero.facing))


## From [param hand], in the hero's own space as he faces right.
func angle_to_target(hand: Vector2) -> float:
	var boxes := _find_boxes()
	if boxes.is_empty():
		return 0.0
	var target := boxes[0].global_position - hero.global_position
	return (Vector2(absf(target.x), target.y) - hand).angle() if target.y < -OVERHEAD else 0.0


## The nearest first.
func _find_boxes() -> Array[CombatHurtbox2D]:
	force_shapecast_update()
	var boxes: Array[CombatHurtbox2D] = []
	for index: int in get_collision_count():
		var box := get_collider(index) as CombatHurtbox2D
		if box and not box.stats.is_dead():
			boxes.append(box)
	boxes.sort_custom(_is_nearer)
	return boxes


func _is_nearer(one: Node2D, other: Node2D) -> bool:
	var here := hero.global_position.x
	return absf(one.global_position.x - here) < absf(other.global_position.x - here)
