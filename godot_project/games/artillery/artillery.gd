extends Node2D
## Artillery: passes the player's controls to the tank in turn, and paces the rounds.

@export_range(0, 10, 0.1, "suffix:s") var round_pause := 2.4
@export var turn_sound: AudioStream
@export var select_sound: AudioStream
@export var round_sound: AudioStream

## The computer's difficulty, or empty for two players.
var computer := ""

@onready var _duel: ArtilleryMatch = %ArtilleryMatch
@onready var _gunner: ArtilleryGunner = %ArtilleryGunner
@onready var _tanks: Array[Tank] = [%LeftTank, %RightTank]
@onready var _hud: ArtilleryHud = %ArtilleryHud


func _ready() -> void:
	computer = Arcade.options.get("computer", _gunner.difficulty)
	if computer:
		_gunner.difficulty = computer
	_duel.random_seed = Arcade.new_seed()
	_gunner.random_seed = _duel.random_seed + 1
	_duel.start()


func _physics_process(_delta: float) -> void:
	if not is_players_turn():
		return
	var tank := _tanks[_duel.turn]
	var turning := signf(Input.get_axis(&"tank_left", &"tank_right"))
	tank.meter.direction = roundi(signf(Input.get_axis(&"tank_down", &"tank_up")))
	tank.aim.direction = roundi(turning * tank.facing())
	tank.aim.precise = Input.is_action_pressed(&"tank_precise")
	if Input.is_action_just_pressed(&"tank_shell"):
		Sound.play(select_sound)
		_load_shell(tank.shell + 1)
	if Input.is_action_just_pressed(&"tank_fire"):
		_duel.fire(tank.aim.angle, tank.meter.power, tank.shell)


func is_players_turn() -> bool:
	return _duel.phase == "aiming" and (_duel.turn == 0 or computer.is_empty())


## Loads the first shell from this one on that is in stock.
func _load_shell(from: int) -> void:
	var tank := _tanks[_duel.turn]
	for step: int in _duel.get_shell_count():
		tank.shell = (from + step) % _duel.get_shell_count()
		if _duel.get_ammo(_duel.turn, tank.shell) != 0:
			break
	_hud.show_turn(tank, _name_of(_duel.turn))


func _name_of(side: int) -> String:
	return tr("Red") if side == 0 else tr("Computer") if computer else tr("Blue")


func _on_round_started(round_number: int) -> void:
	_hud.announce(tr("Round %d") % round_number)


func _on_turn_started(side: int) -> void:
	Sound.play(turn_sound)
	_load_shell(_tanks[side].shell)
	if not is_players_turn():
		_gunner.take_turn()


func _on_round_ended(winner: int) -> void:
	Sound.play(round_sound)
	_hud.announce(tr("%s takes the round") % _name_of(winner) if winner >= 0 else tr("A draw"))
	await Feel.wait(self, round_pause)
	_duel.next_round()


func _on_match_ended(winner: int) -> void:
	await Feel.wait(self, round_pause)
	var results: Results = %Results
	if computer.is_empty():
		results.game = ""
	var rounds := tr("Rounds won: %d to %d.") % [_duel.get_wins(winner), _duel.get_wins(1 - winner)]
	var headline := tr("%s wins!") % _name_of(winner)
	var won := winner == 0 or computer.is_empty()
	results.present(won, headline, rounds, _duel.get_score(0), computer.capitalize())
