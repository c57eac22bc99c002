extends "hero_pacing_bot.gd"
## Plays Weapon Master by always running for its foe's back, and swings only from there.

## How far behind the middle of its foe it stands.
const BEHIND := 70.0
## This far behind anything but a boss is far enough.
const JUST_BEHIND := 20.0
## How far it stands from a boss that it draws away from a wall.
const LURE_LENGTH := 130.0
const OVERSHOOT := 10.0
const ARRIVED_WITHIN := 6.0


func _close_in(foe):
	if not _shares_ground_with(foe):
		return super(foe)
	if foe is CombatBoss and not _has_room_behind(foe):
		return _legs.run_to(foe.global_position.x + foe.facing * LURE_LENGTH)
	var room = _legs.room_to_run()
	var post = clampf(_post(foe), room.x, room.y)
	var has_arrived = absf(post - _hero.position.x) < ARRIVED_WITHIN and _depth(foe) >= 0.0
	if not has_arrived and not _is_at_back(foe):
		return _legs.run_to(post - foe.facing * OVERSHOOT)
	var gap = foe.global_position.x - _hero.position.x
	return int(signf(gap)) if gap * _hero.facing < 0.0 or not _is_in_reach(foe) else 0


func _swing_at(foe, is_safe):
	var has_back = foe.hover == 0.0 and _has_room_behind(foe) and _shares_ground_with(foe)
	super(foe, is_safe and (_is_at_back(foe) or not has_back))


func _post(foe):
	return foe.global_position.x - foe.facing * BEHIND


func _has_room_behind(foe):
	var room = _legs.room_to_run()
	return _post(foe) >= room.x and _post(foe) <= room.y


## How far behind its foe it is.
func _depth(foe):
	return (foe.global_position.x - _hero.position.x) * foe.facing


func _is_at_back(foe):
	return _depth(foe) > (BEHIND if foe is CombatBoss else JUST_BEHIND)
