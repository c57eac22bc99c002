extends Marker2D

@export var space: CombatSpace2D
@export var hit: CombatHit


func laser() -> void:
	space.ray(hit, global_position, to_global(Vector2(400, 0)), get_parent())


func explode() -> void:
	for result: CombatResult in space.burst(hit, global_position, 150.0, get_parent()):
		print(result.explain())


func strike_nearest() -> void:
	var enemy := space.nearest_enemy(global_position, 300.0, get_parent())
	if enemy:
		enemy.take_hit(hit, get_parent())
