extends "res://arcade/game_menu.gd"
## Artillery's menu.


func _describe(run: Dictionary) -> String:
	return tr("Rival %d, %s, on %s.") % [run.rung, tr(run.rival), super(run)]
