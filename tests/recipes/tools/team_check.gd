@tool
extends ArcadeCheck


func _check() -> void:
	for stats: CombatStats in find_nodes(CombatStats):
		if stats.team == 0:
			report(stats, "It has no Team.")
