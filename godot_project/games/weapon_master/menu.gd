extends "res://arcade/game_menu.gd"


func _describe(run: Dictionary) -> String:
	return tr("Your run in %s, on %s.") % [tr(run.region), super(run)]
