extends "hero_bot.gd"
## Plays Weapon Master by running to and fro through its foe, and swings as it passes.

## A foe this far past the end of the ground is still on it.
const EDGE := 40.0
const TURN_WITHIN := 14.0

## It turns back this far beyond its foe.
var pace_length := 90.0

var _way := 1.0


func _close_in(foe):
	if not _shares_ground_with(foe):
		return super(foe)
	var room = _legs.room_to_run()
	var turn = clampf(foe.global_position.x + _way * pace_length, room.x, room.y)
	if (turn - _hero.position.x) * _way < TURN_WITHIN:
		_way = -_way
	return _legs.run_to(_hero.position.x + _way * pace_length)


func _shares_ground_with(foe):
	var place = foe.global_position
	var room = _legs.room_to_run()
	var is_beside = place.x > room.x - EDGE and place.x < room.y + EDGE
	var is_level = foe.hover > 0.0 or absf(place.y - _hero.ground_level) < Eyes.LEVEL_WITH
	return is_beside and is_level and absf(place.x - _hero.position.x) <= NOTICE_WITHIN.x
