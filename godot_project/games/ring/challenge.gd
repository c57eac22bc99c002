extends Node
## The Ring's modes and its fight of the day: boxers in a row until one wins, outside the career.

const Feats := preload("feats.gd")
const SavedChallenge := preload("saved_challenge.gd")
const Slots := preload("res://arcade/slots.gd")

@export var game: ArcadeGame
@export var fight_scene: PackedScene
## In the order in which they are fought.
@export var opponents: Array[BoxerProfile] = []
## The seed of the day picks one of these instead.
@export var daily_opponents: Array[BoxerProfile] = []
## When empty, the career's.
@export var rules: BoxingRules
## Off, no boxer flashes before a blow.
@export var has_flash := true
## Multiplies each boxer's rest between attacks.
@export_range(0.1, 2, 0.05, "suffix:x") var rest_factor := 1.0
## For each boxer beaten, on top of the points of the match.
@export var win_points := 5000
## Said with a secret punch in a mode.
@export var no_medal_text := "No medal in a mode"

var _fight: Fight

@onready var _run: ArcadeRun = %ArcadeRun
@onready var _saved: SavedChallenge = %SavedRun
@onready var _challenge: ArcadeChallenge = %ArcadeChallenge


func _ready() -> void:
	if not _run.open(game, {"mode": ArcadeTerms.DAILY}):
		return
	_run.start()
	Slots.drop_empty(self, [&"opponents", &"daily_opponents"])
	if _run.is_resumed and not _run.resume():
		return
	if _run.terms.is_daily() and daily_opponents:
		opponents = [_choose_daily_opponent()]
	if opponents.is_empty():
		_run.give_up(tr("There is no such fight."))
		return
	opponents = _challenge.line_up(opponents)
	if _run.is_resumed:
		_saved.skip_gone(opponents)
	_challenge.fights = opponents.size()
	_challenge.win_points = win_points
	_begin_match(_run.is_resumed and _saved.has_match_against(opponents[_challenge.wins]))


func _choose_daily_opponent() -> BoxerProfile:
	for boxer: BoxerProfile in daily_opponents:
		if _run.is_resumed and boxer.id and boxer.id == _saved.next_boxer():
			return boxer
	return daily_opponents[_run.terms.new_seed() % daily_opponents.size()]


func _begin_match(resumes := false) -> void:
	if _fight:
		_fight.free()
	_fight = fight_scene.instantiate()
	_fight.opponent = _retuned(opponents[_challenge.wins])
	_fight.rules = rules
	_fight.random_seed = _run.terms.new_seed()
	if resumes:
		_fight.restore_match = _saved.restore_match
	var pause_menu: Fight.PauseMenu = _fight.get_node(^"%PauseMenu")
	pause_menu.restart_caption = "Start over"
	pause_menu.restart_warning = "Starting over ends this run."
	pause_menu.guards_restart = true
	if not _run.terms.is_daily():
		(_fight.get_node(^"%Announcer") as Fight.Announcer).no_medal_note = no_medal_text
	add_child(_fight)
	_saved.boxing = _fight.boxing
	_fight.boxing.secret_found.connect(_run.report.bind(Feats.SECRETS, 1).unbind(1))
	_fight.boxing.match_ended.connect(_on_match_ended.unbind(2))
	_fight.finished.connect(_on_fight_finished, CONNECT_DEFERRED)
	_fight.abandoned.connect(_finish)
	_run.save()


## A copy, since the career shares the profile.
func _retuned(boxer: BoxerProfile) -> BoxerProfile:
	var copy: BoxerProfile = boxer.duplicate(true)
	copy.rest *= rest_factor
	if not has_flash:
		copy.teaches = false
		for attack: BoxerAttack in copy.attacks:
			if attack:
				attack.flash = 0.0
	return copy


func _on_match_ended() -> void:
	_challenge.record_match(_fight.boxing)
	if _challenge.phase != "playing":
		_finish()
	_run.save()


func _finish() -> void:
	_run.finish(_challenge.score, _challenge.get_tally(), false)


func _on_fight_finished() -> void:
	if _run.is_under_way:
		_begin_match()
		return
	var won := _challenge.phase == "won"
	var boxer := tr(_fight.opponent.boxer_name)
	var detail := (tr("You beat %s.") if won else tr("You lost to %s.")) % boxer
	if opponents.size() > 1:
		detail += " " + tr("Won %d of %d.") % [_challenge.wins, opponents.size()]
	_fight.set_covered(true)
	_run.show_results(won, tr("You win!") if won else tr("You lose"), detail)
