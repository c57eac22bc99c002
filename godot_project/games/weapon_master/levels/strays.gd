extends Timer
## Brings back a monster that has left its room, where it would keep the doors locked for ever.

const MARGIN := 64.0

var _level: Level
## The instance ids of those that have been brought back, and have not stood on the ground since.
var _returned: Dictionary[int, bool] = {}


func _init(level: Level) -> void:
	_level = level
	autostart = true
	add_to_group(&"not_saved")
	timeout.connect(_look)


## One whose own place is over a pit is slain.
func _look() -> void:
	var room := _level.bounds().grow(MARGIN)
	for monster: Monster in get_tree().get_nodes_in_group(&"monsters"):
		var id := monster.get_instance_id()
		if room.has_point(monster.global_position) or monster.stats.is_dead():
			if monster.is_on_floor() or monster.hover > 0.0:
				_returned.erase(id)
		elif _returned.has(id):
			monster.stats.health = 0
		else:
			_returned[id] = true
			monster.return_to_post()
