extends RefCounted
## How a tank bot decides, from what the screen shows alone. It keeps its own dice.
##
## "skilled" aims by a rule of thumb for range and wind, and corrects it by each miss. So do
## "miser", who buys nothing, and "only_dart" and its like, who buy the shell of that id alone.
## "novice" heeds only the last miss. So do "shuffler", who drives to and fro, "runner", who drives
## away, and "flincher", who drives when hit. "stubborn" guesses once a round, and never corrects
## it. "wild" fires at random. "fixed_35_72" keeps to that angle and power. Those of RECKONERS never
## look at a miss: each works its power out by one sum, and fires what it buys at once.

const DRIVERS := ["shuffler", "runner", "flincher"]
## Power is base, plus per_metre of the range, less per_wind of the tailwind.
const RECKONERS := {
	splitter_by_sum =
	{ids = ["splitter"], angle = 60.0, base = 23.0, per_metre = 0.4, per_wind = 1.0},
	bouncer_by_sum =
	{ids = ["bouncer"], angle = 60.0, base = 20.0, per_metre = 0.4, per_wind = 1.0},
	dart_by_range = {ids = ["dart"], angle = 65.0, base = 26.0, per_metre = 0.44, per_wind = 0.0},
	strike_by_sum =
	{
		ids = ["air_strike", "heavy_shell"],
		angle = 60.0,
		base = 23.0,
		per_metre = 0.4,
		per_wind = 1.0
	},
	roller_by_sum =
	{ids = ["roller", "bouncer"], angle = 60.0, base = 20.0, per_metre = 0.4, per_wind = 1.0},
	digger_by_sum =
	{ids = ["digger", "firebomb"], angle = 60.0, base = 22.0, per_metre = 0.4, per_wind = 1.0},
}
## The HUD gives no exact range, so every bot judges it by eye, anew for each round.
## This is the standard deviation of its error, as a share of the range.
const EYE_ERROR := 0.08
## The skilled bot's, the best first.
const BEST_BUYS := [
	"air_strike", "heavy_shell", "digger", "roller", "firebomb", "bouncer", "splitter", "dart"
]
## How many metres short the skilled bot aims these.
const LEADS := {roller = 7.0, bouncer = 9.0, digger = 5.0}
const POWER_PER_METRE := 0.33
const STEEPEST := 68.0

var kind
var dice := RandomNumberGenerator.new()
var _eye := RandomNumberGenerator.new()
var _range_scale := 1.0
var _is_skilled
var _is_novice
var _angle := 50.0
var _correction := 0.0
var _lead := 0.0
var _way := 1
var _health := 0


func _init(bot_name, seed_value):
	kind = bot_name
	dice.seed = seed_value
	_eye.seed = hash(seed_value)
	_is_skilled = kind in ["skilled", "miser"] or kind.begins_with("only_")
	_is_novice = kind in DRIVERS or kind.begins_with("novice")


## What the HUD shows of the tank in turn, as it rounds it, the gap for the eye to judge, and the
## carry that the HUD's words for the air stand for.
## Only after a shot in this round are there miss (negative is short) and is_blocked.
static func look(duel, angle, power):
	var side = duel.turn
	var gap = duel.get_tank_position(1).x - duel.get_tank_position(0).x
	var sight = {
		gap = gap / 10.0,
		tailwind = roundf(duel.wind / 6.0) * (-1.0 if side else 1.0),
		carry = duel.get_landscape().carry if duel.get_landscape() else 1.0,
		angle = angle,
		power = power,
		health = (duel.right_stats if side else duel.left_stats).health,
		is_burning = duel.is_in_fire(side),
		stock = {},
	}
	for shell in duel.get_shell_count():
		if duel.get_ammo(side, shell) > 0:
			sight.stock[String(duel.get_shell(shell).id)] = shell
	var landing = duel.get_landing(side)
	if landing:
		sight.miss = roundf(landing.overshoot / 10.0)
		sight.is_blocked = landing.verdict == "blocked"
	return sight


## The ids of the shells that the shop would sell for the coins in hand, each with its shell.
static func look_at_shop(ladder):
	var offers = {}
	for shell in ladder.duel.shells:
		if ladder.get_price(shell) in range(ladder.coins + 1):
			offers[String(shell.id)] = shell
	return offers


## Returns {angle, power, shell}.
func aim(sight):
	if not sight.has("miss"):
		_range_scale = _eye.randfn(1.0, EYE_ERROR)
	var id = _choose_shell(sight)
	var shot
	if _is_skilled:
		shot = _aim_by_rule(sight, id)
	elif _is_novice:
		shot = _aim_by_miss(sight)
	elif kind in RECKONERS:
		shot = _aim_by_sum(sight, RECKONERS[kind])
	elif kind == "stubborn":
		shot = {angle = 50.0, power = sight.power if sight.has("miss") else _guess(sight)}
	elif kind == "wild":
		shot = {angle = dice.randf_range(30.0, 65.0), power = dice.randf_range(45.0, 90.0)}
	else:
		shot = {
			angle = kind.get_slice("_", 1).to_float(), power = kind.get_slice("_", 2).to_float()
		}
	shot.power = clampf(shot.power, 1.0, 100.0)
	shot.shell = sight.stock[id] if id else 0
	return shot


## In metres, towards the rival. Ask once a turn.
func drive(sight):
	var was_hit = sight.health < _health
	_health = sight.health
	if sight.is_burning and (_is_skilled or _is_novice or kind in RECKONERS):
		return 12.0
	if kind == "shuffler":
		_way = -_way
		return 5.0 * _way
	return -5.0 if kind == "runner" or (kind == "flincher" and was_hit) else 0.0


## Of the ids that it can afford; empty to leave the shop.
func choose_buy(ids):
	if kind == "skilled":
		ids = BEST_BUYS.filter(func(id): return id in ids).slice(0, 4)
	elif _is_skilled:
		ids = ids.filter(func(id): return kind == "only_" + id)
	elif kind in RECKONERS:
		ids = ids.filter(func(id): return id in RECKONERS[kind].ids)
	return ids[dice.randi() % ids.size()] if ids else ""


## Empty for the plain shell. The skilled bot keeps what it bought until it has the range.
func _choose_shell(sight):
	var ids = sight.get("stock", {}).keys()
	var has_range = sight.has("miss") and absf(sight.miss + _lead) < 25.0
	var wants_one = has_range if _is_skilled else kind in RECKONERS or dice.randf() < 0.5
	return ids[dice.randi() % ids.size()] if ids and wants_one else ""


func _judge_range(sight):
	return sight.gap * _range_scale


func _guess(sight):
	return 8.0 * sqrt(_judge_range(sight) / sight.carry / sin(deg_to_rad(2.0 * _angle))) - 20.0


func _aim_by_rule(sight, id):
	if not sight.has("miss"):
		_angle = 50.0
		_correction = 0.0
	elif sight.is_blocked and sight.miss < -20.0 and _angle < STEEPEST:
		_angle = minf(_angle + 9.0, STEEPEST)
	else:
		_correction -= clampf((sight.miss + _lead) * POWER_PER_METRE, -12.0, 12.0)
	_lead = LEADS.get(id, 0.0)
	var for_wind = 0.0 if id == "dart" else 0.7 * sight.tailwind
	var power = _guess(sight) - for_wind + _correction - _lead * POWER_PER_METRE
	return {angle = _angle, power = power + dice.randf_range(-1.5, 1.5)}


func _aim_by_sum(sight, sum):
	var power = sum.base + sum.per_metre * _judge_range(sight) - sum.per_wind * sight.tailwind
	return {angle = sum.angle, power = power}


func _aim_by_miss(sight):
	var shot = {angle = sight.angle, power = sight.power + dice.randf_range(-3.0, 3.0)}
	if sight.has("miss"):
		shot.power -= clampf(sight.miss * dice.randf_range(0.1, 0.55), -15.0, 15.0)
		if sight.is_blocked:
			shot.angle = minf(sight.angle + 8.0, STEEPEST)
		elif shot.power > 99.0:
			shot.angle = maxf(sight.angle - 8.0, 45.0)
	return shot
