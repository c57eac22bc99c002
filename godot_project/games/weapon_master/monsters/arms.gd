extends RefCounted
## How a monster attacks: when it may, and how it moves in a wind-up and a strike.

const Strike := preload("strike.gd")
## The monsters that are winding up or striking.
const ATTACKERS := &"attackers"
const MOST_ATTACKERS := 2

var _monster: Monster
var _hero: Hero
var _strike: Strike
var _attack: MonsterAttack


func _init(monster: Monster, hero: Hero) -> void:
	_monster = monster
	_hero = hero
	_strike = monster.get_node(^"%Strike")


func may_begin(attack: MonsterAttack) -> bool:
	var gap := absf(_hero.global_position.x - _monster.global_position.x)
	var has_turn := _monster.get_tree().get_node_count_in_group(ATTACKERS) < MOST_ATTACKERS
	return gap < attack.trigger_range and has_turn


func warn(attack: MonsterAttack) -> void:
	_attack = attack
	_monster.velocity = Vector2.ZERO
	_monster.add_to_group(ATTACKERS)
	_strike.warn(attack, Vector2(_hero.global_position.x, _hero.ground_level))
	Sound.play(_monster.sounds["windup"], 0.1)


## After the monster has turned.
func aim() -> void:
	_strike.lay_stripes()


## Returns how long the strike lasts.
func strike() -> float:
	var seconds := _attack.strike_seconds
	_monster.velocity.y = _attack.lunge.y
	if _attack.dives and _attack.lunge:
		_monster.velocity = _strike.dive_course().normalized() * _attack.lunge.length()
		seconds = _strike.dive_course().length() / _attack.lunge.length()
	_strike.begin(_hero.global_position.x)
	return seconds


func lunge() -> void:
	if _attack.dives:
		_strike.follow_dive()
	else:
		_monster.velocity.x = _attack.lunge.x * _monster.facing


func stop() -> void:
	if _monster.is_in_group(ATTACKERS):
		_monster.remove_from_group(ATTACKERS)
		_strike.end()
