extends RefCounted
## How a tank bot decides, from the numbers on the screen alone. It keeps its own dice.
##
## "skilled" aims by a rule of thumb for range and wind, and corrects it by each miss. "novice"
## heeds only the last miss. "wild" fires at random. "fixed_35_72" keeps to that angle and power.

const BEST_BUYS := ["Roller", "Air strike", "Digger", "Bouncer", "Heavy shell", "Dart"]
const STEEPEST := 68.0

var kind
var dice := RandomNumberGenerator.new()
var _angle := 50.0
var _correction := 0.0


func _init(bot_name, seed_value):
	kind = bot_name
	dice.seed = seed_value


## [param sight] has range, tailwind, power, angle, is_burning, and of the last shot, if there was
## one, miss (negative is short) and is_blocked. Returns {angle, power}.
func aim(sight):
	match kind:
		"skilled":
			return _aim_by_rule(sight)
		"novice":
			return _aim_by_miss(sight)
		"wild":
			return {angle = dice.randf_range(30.0, 65.0), power = dice.randf_range(45.0, 90.0)}
	return {angle = kind.get_slice("_", 1).to_float(), power = kind.get_slice("_", 2).to_float()}


## Towards the rival at 1, away at -1.
func drive(sight):
	return 1 if sight.is_burning and kind in ["skilled", "novice"] else 0


## The skilled bot keeps what it bought until it has the range.
func wants_special(sight):
	if kind == "skilled":
		return sight.has("miss") and absf(sight.miss) < 20.0
	return dice.randf() < 0.5


## Of the names that it can afford; empty to leave the shop.
func choose_buy(names):
	if kind == "skilled":
		var good = BEST_BUYS.filter(func(shell): return shell in names).slice(0, 2)
		return good[dice.randi() % good.size()] if good else ""
	return names[dice.randi() % names.size()] if names else ""


func _aim_by_rule(sight):
	if not sight.has("miss"):
		_angle = 50.0
		_correction = 0.0
	elif sight.is_blocked and _angle < STEEPEST:
		_angle = minf(_angle + 9.0, STEEPEST)
	else:
		_correction -= clampf(sight.miss * 0.33, -12.0, 12.0)
	var by_range = 8.0 * sqrt(sight.range / sin(deg_to_rad(2.0 * _angle))) - 20.0
	var power = by_range - 0.7 * sight.tailwind + _correction + dice.randf_range(-1.5, 1.5)
	return {angle = _angle, power = clampf(power, 1.0, 99.0)}


func _aim_by_miss(sight):
	var shot = {angle = sight.angle, power = sight.power + dice.randf_range(-3.0, 3.0)}
	if sight.has("miss"):
		shot.power -= clampf(sight.miss * dice.randf_range(0.1, 0.55), -15.0, 15.0)
		if sight.is_blocked:
			shot.angle = minf(sight.angle + 8.0, STEEPEST)
		elif shot.power > 99.0:
			shot.angle = maxf(sight.angle - 8.0, 45.0)
	shot.power = clampf(shot.power, 1.0, 99.0)
	return shot
