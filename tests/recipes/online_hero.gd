extends Node2D


func _enter_tree() -> void:
	($CombatStats as CombatStats).replica = not is_multiplayer_authority()
