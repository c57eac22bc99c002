extends Node3D
## Shows who has won.


func _show_ending() -> void:
	($Hud/Screen/Won as Control).visible = ($Guard/Stats as CombatStats).is_dead()
	($Hud/Screen/Lost as Control).visible = ($Runner/Stats as CombatStats).is_dead()
