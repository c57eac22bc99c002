extends "res://arcade/game_menu.gd"
## Artillery's menu.


func _describe(run: Dictionary) -> String:
	return tr("Rival %d, %s, on %s.") % [run.rung, tr(run.rival), super(run)]


## A medal's goal is the number of rivals, and its page may be opened before any game.
func _count_rivals() -> void:
	var root := (load(game.game_scene) as PackedScene).instantiate()
	var ladder: ArtilleryLadder = root.get_node(^"%ArtilleryLadder")
	Arcade.medals.set_count(game, "rivals", ladder.rivals.filter(is_instance_valid).size())
	root.free()
