extends RefCounted
## Names the animation that fits what a fighter is doing.

const _HURT_SECONDS := 0.2

var _hurt_left := 0.0


func hurt() -> void:
	_hurt_left = _HURT_SECONDS


func choose(
	stats: CombatStats, attack: CombatAbility, is_walking: bool, delta: float
) -> StringName:
	_hurt_left -= delta
	if stats.is_dead():
		return &"die"
	# A hit must not hide the warning.
	if attack and attack.is_casting():
		return &"windup"
	if attack and attack.is_active():
		return &"attack"
	if _hurt_left > 0.0:
		return &"hurt"
	return &"walk" if is_walking else &"idle"
