extends Node2D
## Artillery: paces the rounds of a ladder, or of a match between two players.

const Banner := preload("res://arcade/banner.gd")
const Controls := preload("controls.gd")
const Field := preload("field.gd")
const Shop := preload("shop.gd")
const Slots := preload("res://arcade/slots.gd")
const Speech := preload("speech.gd")
const ENTRANCE_SECONDS := 2.4

@export var game: ArcadeGame
@export_range(0, 10, 0.1, "suffix:s") var round_pause := 2.0
## How much faster a rival's meter moves than a player's, so that his turns are short.
@export_range(1, 10, 0.1, "suffix:x") var rival_haste := 8.0
## Of each tank with two players, who have every shell.
@export_range(1, 999, 1, "suffix:hp") var two_player_health := 150
@export_group("Sounds")
@export var music: AudioStream
@export var turn_sound: AudioStream
@export var round_sound: AudioStream
@export var rival_sound: AudioStream

## The rival on the field, or null with two players.
var _rival: ArtilleryRival

@onready var _duel: ArtilleryMatch = %ArtilleryMatch
@onready var _gunner: ArtilleryGunner = %ArtilleryGunner
@onready var _ladder: ArtilleryLadder = %ArtilleryLadder
@onready var _run: ArcadeRun = %ArcadeRun
@onready var _tanks: Array[Tank] = [%LeftTank, %RightTank]
@onready var _controls: Controls = %Controls
@onready var _field: Field = %Field
@onready var _hud: ArtilleryHud = %ArtilleryHud
@onready var _banner: Banner = %Banner
@onready var _speech: Speech = %Speech
@onready var _shop: Shop = %Shop
@onready var _results: Results = %Results


func _ready() -> void:
	Slots.drop_empty(_duel, [&"shells", &"landscapes"])
	if Arcade.options.get("two_players", false):
		_begin_two_players()
		return
	if not _run.open(game):
		return
	Slots.drop_empty(_ladder, [&"rivals"])
	Arcade.medals.set_count(game, "rivals", _ladder.rivals.size())
	_run.start()
	_tanks[1].meter.rate *= rival_haste
	if not _run.is_resumed:
		_begin_ladder()
	elif _run.resume():
		_show_resumed()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and _rival:
		_show_standing()


func _begin_two_players() -> void:
	Sound.play_music(music)
	_controls.is_right_tank_played = true
	_results.game = ""
	for tank: Tank in _tanks:
		tank.stats.max_health = two_player_health
	_duel.random_seed = Arcade.new_seed()
	_duel.start()


func _begin_ladder() -> void:
	_ladder.random_seed = _run.terms.new_seed()
	_gunner.random_seed = _ladder.random_seed + 1
	_ladder.start()
	_begin_round()


func _show_resumed() -> void:
	_meet(_ladder.get_rival())
	_field.show_match()
	_hud.refresh()
	if _ladder.phase != "shop":
		return
	if _duel.phase in ["round_over", "ended"]:
		_shop.open()
	else:
		# The rival of this round is no longer in the game.
		_begin_round()


func _meet(rival: ArtilleryRival) -> void:
	_rival = rival
	_gunner.rival = rival
	_tanks[1].wear(rival.frames)
	_hud.right_name = rival.display_name
	_show_standing()
	Sound.play_music(rival.music if rival.music else music)


func _show_standing() -> void:
	var standing := [_ladder.rivals_beaten + 1, _ladder.rivals.size(), _ladder.spares]
	_hud.show_standing(_run.terms.caption(tr("Rival %d of %d. Spare tanks: %d") % standing))


func _begin_round() -> void:
	_meet(_ladder.get_rival())
	_tanks[1].stats.max_health = _rival.health
	_ladder.begin_round()


## Or the buttons under the shop would take a finger that is meant for it.
func _on_shop_visibility_changed() -> void:
	for buttons: Control in [%Driving, %Firing]:
		buttons.process_mode = PROCESS_MODE_DISABLED if _shop.visible else PROCESS_MODE_INHERIT


func _on_round_started(round_number: int) -> void:
	if _rival and round_number == 1:
		Sound.play(rival_sound)
		_banner.announce(tr(_rival.display_name), tr(_rival.description), ENTRANCE_SECONDS, true)
		_speech.say(_rival, Speech.Mood.CALM, _rival.greeting, ENTRANCE_SECONDS)
		_field.look_at_tank(1, ENTRANCE_SECONDS / 2.0)
	else:
		var landscape := _duel.get_landscape()
		var place := tr(landscape.display_name) if landscape else ""
		_banner.announce(tr("Round %d") % round_number, place, 1.0, true)


func _on_turn_started(_side: int) -> void:
	if _controls.is_players_turn():
		Sound.play(turn_sound)
		# After the controls have put a spent shell away.
		_run.save.call_deferred()
	else:
		_gunner.take_turn()


func _on_round_ended(winner: int) -> void:
	Sound.play(round_sound)
	_announce_winner(winner)
	if _rival:
		_end_ladder_round(winner)
		return
	await Feel.wait(self, round_pause)
	if _duel.phase == "ended":
		_present_two_players(winner)
	else:
		_duel.next_round()


func _announce_winner(winner: int) -> void:
	if winner < 0:
		_banner.announce(tr("A draw"), "", round_pause, true)
		return
	var costs_a_spare := _rival and winner == 1 and _duel.phase == "ended" and _ladder.spares > 0
	var detail := tr("A spare tank gives you a rematch.") if costs_a_spare else ""
	_banner.announce(_describe_win(winner), detail, round_pause - 0.5, true)
	_field.look_at_tank(1 - winner, round_pause)


func _describe_win(winner: int) -> String:
	var is_match := _duel.phase == "ended"
	if _rival and winner == 0:
		return tr("You win the match") if is_match else tr("You take the round")
	var words := tr("%s wins the match") if is_match else tr("%s takes the round")
	return words % _hud.name_of(winner)


func _end_ladder_round(winner: int) -> void:
	if winner == 0:
		_speech.say(_rival, Speech.Mood.BEATEN, _rival.excuse, round_pause)
	elif winner == 1:
		_speech.say(_rival, Speech.Mood.GLOATING, _rival.boast, round_pause)
	_ladder.end_round()
	_run.report("rivals_beaten", _ladder.rivals_beaten)
	_run.save()
	if _ladder.phase != "shop":
		_run.finish(_ladder.score, _ladder.get_tally(), _ladder.phase == "won")
	await Feel.wait(self, round_pause)
	if _ladder.phase == "shop":
		_shop.open()
	else:
		_present_ladder()


func _present_ladder() -> void:
	var won := _ladder.phase == "won"
	var headline := tr("Top of the ladder!") if won else tr("Out of tanks")
	var counts := [_ladder.rivals_beaten, _ladder.rivals.size()]
	var detail := tr_n("You beat %d of %d rival.", "You beat %d of %d rivals.", counts[1])
	_run.show_results(won, headline, detail % counts)


func _present_two_players(winner: int) -> void:
	var rounds := tr("Rounds won: %d to %d.") % [_duel.get_wins(winner), _duel.get_wins(1 - winner)]
	var headline := tr("%s wins!") % _hud.name_of(winner)
	_results.present(true, headline, rounds, _duel.get_score(winner))
