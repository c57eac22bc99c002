extends Node
## The Ring: one career, from the menu through each match to the title.

const CornerScreen := preload("corner.gd")
const Verdict := preload("verdict.gd")
const CAREER_PATH := "user://career.json"
const REPLAY_PATH := "user://last_match.json"

## In the order in which they are fought. Add a BoxerProfile here to add an opponent.
@export var opponents: Array[BoxerProfile] = []
@export var fight_scene: PackedScene
@export var menu_music: AudioStream

var _fight: Fight
var _has_career := false

@onready var _career: BoxingCareer = %BoxingCareer
@onready var _corner: CornerScreen = %Corner
@onready var _verdict: Verdict = %Verdict


func _ready() -> void:
	Sound.play_music(menu_music)
	_has_career = await Storage.open(_career, CAREER_PATH)
	(%Name as LineEdit).text = _career.player_name
	(%Continue as Control).visible = _has_career
	if _has_career:
		(%Start as Button).text = "Start a new career"
	Arcade.focus(%Continue if _has_career else %Start)


func _on_start_pressed() -> void:
	if _has_career:
		var question := tr("Start over? This replaces the career of %s.") % _career.player_name
		if await Arcade.ask(question, [tr("Start over"), tr("Keep my career")], self) != 0:
			return
	_career.reset()
	_take_name()
	Storage.save(_career, CAREER_PATH)
	_go_on()


func _on_continue_pressed() -> void:
	_take_name()
	_go_on()


func _take_name() -> void:
	var typed := (%Name as LineEdit).text.strip_edges()
	if typed:
		_career.player_name = typed


func _go_on() -> void:
	_clear_ring()
	Sound.play_music(menu_music)
	if _career.opponent < opponents.size():
		_show_only(_corner)
		_corner.introduce(_career, opponents[_career.opponent])
		return
	_show_only(%Ending)
	var story := tr("%s is champion of the world! Wins %d, losses %d, knockouts %d.")
	var record := [_career.player_name, _career.wins, _career.losses, _career.knockouts]
	(%Story as Label).text = story % record


func _on_corner_left() -> void:
	_show_only(null)
	if _fight:
		_fight.next_round()
		return
	_enter_ring(opponents[_career.opponent], "")
	_fight.interval_began.connect(_on_interval_began)
	_fight.finished.connect(_show_verdict)
	_fight.boxing.match_ended.connect(_on_match_ended)


func _on_interval_began() -> void:
	_show_only(_corner)
	_corner.rest(_career, _fight.boxing)


## Saves at once, so that leaving during the celebration loses nothing.
func _on_match_ended(winner: String, method: String) -> void:
	_career.record_match(_fight.boxing)
	Storage.save(_career, CAREER_PATH)
	if _career.opponent >= opponents.size():
		Arcade.submit_score("ring", _career.points, _career.player_name)
	var recorded := _save_replay(_fight.boxing)
	_verdict.describe(_career, _fight.boxing, winner == "player", method, recorded)


## A damaged replay is never overwritten, but it should not block all later ones.
func _save_replay(boxing: BoxingMatch) -> bool:
	if _is_replay_damaged(boxing):
		_career.set_aside(REPLAY_PATH)
	return boxing.save_replay(REPLAY_PATH)


func _is_replay_damaged(reader: BoxingMatch) -> bool:
	if not FileAccess.file_exists(REPLAY_PATH):
		return false
	reader.get_replay_opponent_path(REPLAY_PATH)
	return not reader.last_error.is_empty()


func _show_verdict() -> void:
	_show_only(_verdict)
	_verdict.present()


func _watch_replay() -> void:
	_show_only(null)
	_enter_ring(_fight.boxing.opponent, REPLAY_PATH)
	_fight.finished.connect(_show_verdict, CONNECT_ONE_SHOT)


func _enter_ring(opponent: BoxerProfile, replay_path: String) -> void:
	_clear_ring()
	_fight = fight_scene.instantiate()
	_fight.opponent = opponent
	_fight.replay_path = replay_path
	add_child(_fight)


func _clear_ring() -> void:
	if _fight:
		remove_child(_fight)
		_fight.queue_free()
		_fight = null


func _show_only(screen: Control) -> void:
	for other: Control in %Screens.get_children():
		other.visible = other == screen
	if _fight:
		_fight.set_covered(screen != null)
