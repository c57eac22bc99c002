extends Node
## The Ring: one career, from the menu through each match to the title and its defence.

const CornerScreen := preload("corner.gd")
const Ending := preload("ending.gd")
const Feats := preload("feats.gd")
const FightSelect := preload("fight_select.gd")
const Gym := preload("gym.gd")
const Menu := preload("menu.gd")
const Records := preload("records.gd")
const SavedMatch := preload("saved_match.gd")
const Screens := preload("screens.gd")
const Slots := preload("res://arcade/slots.gd")
const SlowedTimes := preload("slowed_times.gd")
const Verdict := preload("verdict.gd")

@export var game: ArcadeGame
## In the order in which they are fought. Add a BoxerProfile here to add an opponent.
@export var opponents: Array[BoxerProfile] = []
@export var fight_scene: PackedScene
@export var menu_music: AudioStream
## After so many losses to a boxer, the corner offers headgear.
@export_range(0, 10, 1, "suffix:losses") var losses_for_headgear := 2

var _fight: Fight:
	get:
		return _screens.fight
## [member opponents] as the designer ordered them. An older career may meet them in another order.
var _listed: Array[BoxerProfile] = []
## Into [member opponents].
var _chosen := 0
## The match is against a boxer already beaten, and counts only for its time.
var _is_exhibition := false
var _is_ending_due := false

@onready var _career: BoxingCareer = %BoxingCareer
@onready var _records: Records = %Records
@onready var _saved: SavedMatch = %SavedMatch
@onready var _corner: CornerScreen = %Corner
@onready var _verdict: Verdict = %Verdict
@onready var _gym: Gym = %Gym
@onready var _menu: Menu = %Menu
@onready var _screens: Screens = %Screens


func _ready() -> void:
	Slots.drop_empty(self, [&"opponents"])
	var options := Arcade.options
	# Or leaving the ring, which loads this scene afresh, would follow them again.
	Arcade.options = {}
	Sound.play_music(menu_music)
	_screens.menu_music = menu_music
	_screens.fight_scene = fight_scene
	Arcade.leaving.connect(_save_match)
	_listed = opponents
	Feats.count_career(game, opponents)
	await _menu.open_career()
	opponents = await _records.line_up(_listed)
	await Storage.open(_saved, _saved.path)
	_saved.open()
	_chosen = _career.opponent
	_show_menu()
	if _menu.has_career:
		Feats.report_career(game, _career, opponents)
	if options.has("gym"):
		_on_fight_chosen(options.gym)
	elif options.has("resume") and _menu.has_career:
		_go_on()


func _process(_delta: float) -> void:
	if _fight and _fight.is_under_way():
		SlowedTimes.note_speed(_fight.opponent)
		if not _is_exhibition:
			_records.note_speed()


func _show_menu() -> void:
	_screens.show_between_matches(_menu)
	_menu.present()


func _on_career_started() -> void:
	opponents = await _records.line_up(_listed)
	_saved.clear()
	_go_on()


func _go_on() -> void:
	if _is_ending_due:
		_is_ending_due = false
		_screens.show_between_matches(%Ending)
		(%Ending as Ending).present(_career, _career.opponent >= opponents.size())
	elif _career.opponent < opponents.size():
		_chosen = _career.opponent
		_introduce()
	else:
		_show_fights()


func _show_fights() -> void:
	_screens.show_between_matches(%FightSelect)
	(%FightSelect as FightSelect).present(_career, opponents, _chosen)


func _on_fight_chosen(index: int) -> void:
	_chosen = index
	_show_gym()


func _show_gym() -> void:
	_screens.show_between_matches(_gym)
	_gym.present(_career, opponents[_chosen], _chosen < _career.opponent)


func _introduce() -> void:
	_is_exhibition = _chosen < _career.opponent
	if not _is_exhibition and _saved.has_match_against(opponents[_chosen]):
		_begin_match(_saved.restore_match)
		return
	_screens.show_between_matches(_corner)
	var bill := tr("Title defence: fight %d of %d") if _career.rank == 0 else tr("Fight %d of %d")
	bill = tr("Exhibition") if _is_exhibition else bill % [_chosen + 1, opponents.size()]
	_corner.introduce(_career, opponents[_chosen], bill)
	_corner.offer_way_back(_is_exhibition)
	_corner.offer_headgear(_is_headgear_due())


func _is_headgear_due() -> bool:
	var losses := _career.get_losses_to(opponents[_chosen].boxer_name)
	return _chosen == _career.opponent and losses >= losses_for_headgear


func _on_corner_left() -> void:
	if _fight:
		_screens.show_only(null)
		_fight.next_round()
	else:
		_begin_match()


func _begin_match(restore_match := Callable()) -> void:
	if not restore_match.is_valid():
		SlowedTimes.begin_match(opponents[_chosen])
	var terms := {
		"restore_match": restore_match,
		"is_on_record": not _is_exhibition,
		"wears_headgear": _is_headgear_due() and _corner.is_headgear_taken(),
	}
	_screens.begin_fight(opponents[_chosen], terms)
	_fight.interval_began.connect(_on_interval_began)
	_fight.finished.connect(_show_verdict)
	_fight.boxing.match_ended.connect(_on_match_ended)
	_fight.boxing.secret_found.connect(Arcade.medals.report.bind(game, Feats.SECRETS, 1).unbind(1))
	if _is_exhibition:
		_fight.abandoned.connect(_return_to_gym)


func _on_interval_began() -> void:
	_screens.show_only(_corner)
	_corner.rest(_career, _fight.boxing)


func _save_match() -> void:
	if not _fight or not _fight.is_under_way():
		return
	# The attacks met so far can be practised, although the match is not over.
	_career.record_exhibition(_fight.boxing)
	_records.save()
	if not _is_exhibition:
		_saved.store_match(_fight.boxing)


## Saves at once, so that leaving during the celebration loses nothing.
func _on_match_ended(winner: String, method: String) -> void:
	var boxing := _fight.boxing
	var old_best := _career.get_best_seconds(boxing.opponent.boxer_name)
	var old_rank := _career.rank
	if _is_exhibition:
		_career.record_exhibition(boxing)
	else:
		_career.record_match(boxing)
		_saved.clear()
		var has_taken_title := old_rank > 0 and _career.rank == 0
		_is_ending_due = has_taken_title or _career.opponent >= opponents.size()
	if winner == "player":
		SlowedTimes.note_win(_career, boxing, old_best)
	_records.save()
	Feats.report_career(game, _career, opponents)
	if _is_ending_due:
		_records.submit_score()
	_verdict.describe(_career, boxing, winner == "player", method, old_best)
	if _is_headgear_due() and not boxing.has_headgear:
		_verdict.mention_headgear()
	_verdict.offer_leaving(not _is_ending_due)
	_verdict.offer_replay(_records.save_replay(boxing))


func _show_verdict() -> void:
	_screens.show_only(_verdict)
	_verdict.present()


func _on_verdict_continued(won: bool) -> void:
	if not won:
		_introduce()
	elif _is_exhibition:
		_show_fights()
	else:
		_go_on()


func _practise(attack_name: String) -> void:
	_screens.begin_fight(opponents[_chosen], {"practice_attack": attack_name})
	_fight.abandoned.connect(_return_to_gym)
	_fight.finished.connect(_end_practice, CONNECT_DEFERRED | CONNECT_ONE_SHOT)


## The pause menu is about to load this scene afresh.
func _return_to_gym() -> void:
	Arcade.options = {"gym": _chosen}


func _end_practice() -> void:
	var clean := _fight.drill.clean
	_show_gym()
	_gym.report(clean, _fight.drill.TRIES)
