extends Node
## Artillery's own ladder without its screen, played through in one call.

const Mind := preload("../bots/tank_mind.gd")
const GAME := "res://games/artillery/artillery.tscn"

var duel := ArtilleryMatch.new()
var gunner := ArtilleryGunner.new()
var ladder := ArtilleryLadder.new()
var _aim


func _init():
	var game = load(GAME).instantiate()
	for node in [duel, gunner, ladder]:
		var tuned = game.get_node(node.get_class())
		for property in ClassDB.class_get_property_list(node.get_class(), true):
			if property.usage & PROPERTY_USAGE_STORAGE and property.type != TYPE_OBJECT:
				node.set(property.name, tuned.get(property.name))
	duel.left_stats = CombatStats.new()
	duel.right_stats = CombatStats.new()
	gunner.meter = PowerMeter.new()
	gunner.meter.rate *= game.rival_haste
	gunner.aim = BarrelAim.new()
	gunner.duel = duel
	ladder.duel = duel
	for node in [duel, gunner, ladder, duel.left_stats, duel.right_stats, gunner.meter, gunner.aim]:
		add_child(node)
	game.free()


func play(bot_name, difficulty, seed_value):
	var mind = Mind.new(bot_name, seed_value)
	for node in [gunner, ladder]:
		node.difficulty = difficulty
		node.random_seed = seed_value
	_aim = {angle = 45.0, power = 50.0}
	ladder.start()
	while ladder.phase == "shop":
		_shop(mind)
		_play_round(mind)
	return ladder.phase == "won"


func _shop(mind):
	var shells = {}
	for shell in duel.shells:
		if ladder.get_price(shell) in range(ladder.coins + 1):
			shells[shell.display_name] = shell
	var choice = mind.choose_buy(shells.keys())
	if choice:
		ladder.buy(shells[choice])
		_shop(mind)


func _play_round(mind):
	gunner.rival = ladder.get_rival()
	duel.right_stats.max_health = gunner.rival.health
	ladder.begin_round()
	while duel.phase == "aiming":
		if duel.turn == 0:
			_take_turn(mind)
		else:
			gunner.take_turn()
			gunner.advance(1.0)
			duel.advance(2.0)
			gunner.advance(60.0)
		duel.advance(60.0)
	ladder.end_round()


func _take_turn(mind):
	duel.drive(mind.drive(_look()))
	duel.advance(2.0)
	var sight = _look()
	var shells = range(duel.get_shell_count())
	var specials = shells.filter(func(shell): return duel.get_ammo(0, shell) > 0)
	_aim = mind.aim(sight)
	duel.fire(-_aim.angle, _aim.power, specials[0] if specials and mind.wants_special(sight) else 0)


func _look():
	var gap = duel.get_tank_position(1).x - duel.get_tank_position(0).x
	var sight = _aim.merged({range = gap / 10.0, tailwind = duel.wind / 6.0})
	sight.is_burning = duel.is_in_fire(0)
	var landing = duel.get_landing(0)
	if landing:
		sight.miss = landing.overshoot / 10.0
		sight.is_blocked = landing.verdict == "blocked"
	return sight
