extends "res://arcade/hurry.gd"
## Hurries an entrance, the opponent's count and the celebration.

@export var boxing: BoxingMatch


## Never his own count, nor the card before a saved match goes on, perhaps in mid-blow.
func _is_watching() -> bool:
	var is_covered := not get_parent_control().is_visible_in_tree()
	if is_covered or boxing.is_replaying() or not boxing.auto_advance:
		return false
	if boxing.phase == "count":
		return boxing.player_pose != "down"
	return boxing.phase != "fighting"
