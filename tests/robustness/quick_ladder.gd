extends Node
## Artillery's own ladder without its screen, played through in one call.

const Mind := preload("../bots/tank_mind.gd")
const GAME := "res://games/artillery/artillery.tscn"

var duel := ArtilleryMatch.new()
var gunner := ArtilleryGunner.new()
var ladder := ArtilleryLadder.new()
var _aim


func _init(is_helped = false):
	var game = load(GAME).instantiate()
	if is_helped:
		game.game.help.apply(game)
	for node in [duel, gunner, ladder]:
		var tuned = game.get_node(node.get_class())
		for property in ClassDB.class_get_property_list(node.get_class(), true):
			if property.usage & PROPERTY_USAGE_STORAGE and property.type != TYPE_OBJECT:
				node.set(property.name, tuned.get(property.name))
	duel.left_stats = CombatStats.new()
	duel.left_stats.max_health = game.get_node("%LeftTank/CombatStats").max_health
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
	var shells = Mind.look_at_shop(ladder)
	var choice = mind.choose_buy(shells.keys())
	if choice and ladder.buy(shells[choice]):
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
	var metres = mind.drive(Mind.look(duel, _aim.angle, _aim.power))
	duel.drive(signi(metres))
	duel.advance(absf(metres) * 10.0 / duel.drive_speed)
	_aim = mind.aim(Mind.look(duel, roundf(_aim.angle), roundf(_aim.power)))
	duel.fire(-roundf(_aim.angle), roundf(_aim.power), _aim.shell)
