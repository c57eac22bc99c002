extends Node
## Plays Weapon Master by touch, with two fingers. As it comes, it is the skilled bot.
##
## It follows where monsters are as it happens, but sees warnings, missiles and bubbles late.

const Choices := preload("hero/choices.gd")
const Eyes := preload("hero/eyes.gd")
const Legs := preload("hero/legs.gd")
const Thumbs := preload("hero/thumbs.gd")
## The upgrades that a thoughtful player takes first.
const FAVOURITES := [
	"Stout Heart", "Whetstone", "Bandages", "Thirst", "Iron Skin", "Quick Hands", "Keen Eye", "Fury"
]
## Stripes longer than this mean a charge, which is jumped.
const CHARGE_LENGTH := 190.0
const CHARGE_ROOM := 210.0
## It would rather run this much further than through a monster that may turn round.
const CROSSING_COST := 70.0
const CLEARANCE := 16.0
const NOTICE_WITHIN := Vector2(170, 110)
## With the doors open, it gives up on a monster that it has chosen this often, which takes 30 s.
const PATIENCE := 300
const READING_FRAMES := 150
## It rolls when it expects a blow within this many frames, or expected one as long ago.
const ROLL_LEAD := 11
const ROLL_LENGTH := 115.0
## It rolls through what rushes at it from this near, if it has not jumped.
const ROLL_WITHIN := 55.0
## One who only throws backs away from a monster that is nearer.
const KEEP_AWAY := 150.0

var reaction_seconds := 0.25
## The share of warnings that it overlooks.
var oversight := 0.05
var tap_frames := 8
## "away" from a blow, "through" the monster, or "never".
var dodges := "away"
## "timed" to a blow that it has not escaped, "blindly" whenever it can in a fight, or "never".
var rolls := "timed"
## Whether it keeps away and throws, and swings only while it has nothing to throw.
var only_throws := false
## The upgrades that it takes first, if it is thoughtful.
var favourites := FAVOURITES
## "bubble" for what the monster fears, "random", or the one slot that it keeps.
var weapon = "bubble"
## Whether it fights where the doors are open.
var fights_by_choice := true
## Whether it picks its upgrades and doors with care, and looks for chests.
var is_thoughtful := true
## Whether it taps to attack whether or not anything is in reach.
var mashes := false

var _dice := RandomNumberGenerator.new()
var _choices
var _eyes
var _legs
var _thumbs
var _level
var _foe
var _times_chosen = {}
var _errand
var _frame := 0
var _reading := 0

@onready var _game = get_parent()
@onready var _hero = _game.get_node("Hero")
@onready var _rack = _game.get_node("WeaponRack")
@onready var _picker = _game.get_node("Picker")


func _ready():
	process_mode = PROCESS_MODE_ALWAYS
	_dice.seed = Arcade.fixed_seed
	_eyes = Eyes.new(reaction_seconds, oversight, _dice)
	_choices = Choices.new(_hero, _dice, is_thoughtful, fights_by_choice)
	_thumbs = Thumbs.new(_game.get_node("Hud/Safe"))
	_thumbs.tap_frames = tap_frames
	Settings.device = Bindings.Device.TOUCH


func _physics_process(_delta):
	_frame += 1
	_thumbs.tick()
	if get_tree().paused:
		_thumbs.run(0)
		_read_cards()
		return
	if not is_instance_valid(_level):
		_level = _game.level
		_legs = Legs.new(_hero, _level)
		_choices.enter_room(_legs)
	_eyes.look(_hero)
	_legs.feel_ground()
	if _frame % 6 == 0:
		_foe = _choose_foe()
	if _frame % 30 == 0:
		_errand = _choices.choose_errand(_errand if is_instance_valid(_errand) else null)
	_thumbs.run(_act())


func _read_cards():
	_reading = _reading + 1 if _picker.visible else 0
	if _reading == READING_FRAMES:
		_reading = 0
		_thumbs.touch(_choices.choose_card(_picker, favourites))


## Works the right thumb, and returns the way for the left one to run.
func _act():
	var refuge = _find_refuge()
	var has_foe = is_instance_valid(_foe) and not _foe.stats.is_dead()
	var heading = 0
	if refuge != null:
		heading = _legs.run_to(refuge)
	elif has_foe:
		heading = _close_in(_foe)
	elif is_instance_valid(_errand):
		heading = _legs.go_to(_errand.global_position)
	if refuge == null and _hero.is_on_floor() and _is_unsafe(_hero.position.x + heading * 12.0):
		heading = 0
	if _legs.must_jump:
		return _legs.take_off() if _thumbs.jump() else heading
	if _wants_to_roll(heading, has_foe) and _thumbs.use(_hero.dodge):
		return heading
	if _must_jump_over_something(heading):
		_thumbs.jump()
	elif has_foe:
		_fight(_foe, refuge == null)
	elif mashes or is_instance_valid(_errand) and _is_at_cracked_wall():
		_attack_from_ground()
	return heading


func _wants_to_roll(heading, has_foe):
	var room = _legs.room_to_run()
	var x = _hero.position.x
	var end = x + (heading if heading else _hero.facing) * ROLL_LENGTH
	var is_safe_to = _is_locked() or (end > room.x and end < room.y)
	if rolls == "never" or not _hero.is_on_floor() or not is_safe_to:
		return false
	if rolls == "blindly":
		return has_foe and absf(_foe.global_position.x - x) < NOTICE_WITHIN.x
	return _eyes.dangers.any(_is_about_to_land) or _eyes.movers.any(_is_about_to_arrive)


func _is_about_to_land(danger):
	var x = _hero.position.x
	var is_far_charge = danger.to - danger.from > CHARGE_LENGTH and absf(x - danger.source) > 90.0
	var is_under = x > danger.from - CLEARANCE / 2.0 and x < danger.to + CLEARANCE / 2.0
	return is_under and not is_far_charge and absf(_eyes.frames_until(danger)) < ROLL_LEAD


func _is_about_to_arrive(mover):
	var gap = mover[0] - _hero.position
	return gap.y > -70.0 and gap.y < 20.0 and gap.x * mover[1].x < 0.0 and absf(gap.x) < ROLL_WITHIN


func _is_locked():
	return not get_tree().get_nodes_in_group("doors").any(func(door): return door.is_open)


func _keeps_away():
	return only_throws and _hero.stats.has_tag(&"throw")


func _attack_from_ground():
	if _hero.is_on_floor():
		_thumbs.attack()


func _is_at_cracked_wall():
	var gap = _errand.position - _hero.position
	return _errand.is_in_group("cracked_walls") and gap.length() < 40.0


func _close_in(foe):
	var gap = foe.global_position.x - _hero.position.x
	if _keeps_away() and _hero.throw.find_target():
		return _legs.run_to(foe.global_position.x - signf(gap) * KEEP_AWAY)
	if (
		_is_in_reach(foe)
		and (foe.hover > 0.0 or absf(foe.global_position.y - _hero.ground_level) < 40)
	):
		_legs.run_to(_hero.position.x)
		return int(signf(gap)) if gap * _hero.facing < -4.0 else 0
	return _legs.go_to(foe.global_position)


func _is_in_reach(foe):
	var gap = absf(foe.global_position.x - _hero.position.x) - foe.hurt_box().size.x / 2.0
	return gap < _rack.get_current_weapon().reach - 6.0


func _fight(foe, is_safe):
	var wants_to_throw = is_safe and (_keeps_away() or not _is_in_reach(foe))
	if wants_to_throw and _hero.throw.get_refusal().is_empty() and _hero.throw.find_target():
		_thumbs.use(_hero.throw)
	elif not _keeps_away():
		_swing_at(foe, is_safe)


func _swing_at(foe, is_safe):
	var slot = _wanted_slot(foe)
	if slot >= 0 and slot != _rack.selected:
		_thumbs.take(slot)
		return
	if not _is_in_reach(foe):
		if mashes:
			_attack_from_ground()
		return
	var body = foe.hurt_box()
	var faces = (foe.global_position.x - _hero.position.x) * _hero.facing > -body.size.x / 2.0
	if _hero.position.y - body.end.y > _rack.get_current_weapon().chain[0].height:
		if foe.hover > 0.0 and is_safe:
			_thumbs.jump()
	elif faces and is_safe and body.position.y < _hero.position.y:
		_thumbs.attack()


func _wanted_slot(foe):
	if weapon is int:
		return weapon
	if weapon == "random":
		return _dice.randi() % 4 if _frame % 20 == 0 else -1
	var icon = _eyes.bubbles.get(foe.get_instance_id())
	return _thumbs.slot_with(icon) if icon else -1


func _is_unsafe(x):
	if dodges != "away":
		return false
	for danger in _eyes.dangers:
		if danger.to - danger.from > CHARGE_LENGTH and absf(x - danger.source) > CHARGE_ROOM:
			continue
		if x > danger.from - CLEARANCE and x < danger.to + CLEARANCE:
			return true
	return false


## The nearest x that nothing is about to hit, or null if he is safe.
func _find_refuge():
	var x = _hero.position.x
	if dodges == "through":
		return _find_far_side(x)
	if not _is_unsafe(x):
		return null
	var room = _legs.room_to_run()
	var best = null
	var least_cost = INF
	for way in [-1, 1]:
		var place = x
		while _is_unsafe(place):
			place += way * 8.0
		var cost = absf(place - x) + (CROSSING_COST if _passes_a_monster(x, place) else 0.0)
		if place >= room.x and place <= room.y and cost < least_cost:
			least_cost = cost
			best = place + way * 8.0
	return best


func _passes_a_monster(from, to):
	var lies_between = func(danger): return (danger.source - from) * (danger.source - to) < 0.0
	return _eyes.dangers.any(func(danger): return danger.may_turn and lies_between.call(danger))


func _find_far_side(x):
	for danger in _eyes.dangers:
		if x > danger.from - CLEARANCE and x < danger.to + CLEARANCE:
			return danger.source + signf(danger.source * 2.0 - danger.from - danger.to) * 70.0
	return null


func _must_jump_over_something(heading):
	if dodges == "never" or not _hero.is_on_floor():
		return false
	for mover in _eyes.movers:
		var gap = mover[0] - _hero.position
		var closing = (heading * _hero.run_speed - mover[1].x) * signf(gap.x)
		if gap.y > -70.0 and gap.y < 20.0 and closing > 0.0 and absf(gap.x) - 36.0 < closing * 0.24:
			return true
	return false


func _choose_foe():
	var is_locked = _is_locked()
	if not is_locked and not fights_by_choice:
		return null
	var best = null
	var least_effort = INF
	for monster in get_tree().get_nodes_in_group("monsters"):
		if monster.stats.is_dead() or not monster.can_process():
			continue
		var gap = (monster.global_position - _hero.position).abs()
		var is_far = gap.x > NOTICE_WITHIN.x or gap.y > NOTICE_WITHIN.y
		if not is_locked and (is_far or _times_chosen.get(monster, 0) > PATIENCE):
			continue
		var effort = gap.x + gap.y / 2.0 - (50.0 if is_same(monster, _foe) else 0.0)
		if effort < least_effort:
			least_effort = effort
			best = monster
	_times_chosen[best] = _times_chosen.get(best, 0) + 1
	return best
