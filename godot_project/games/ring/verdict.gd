extends Control
## Who won, how, and what it did to the record.

signal continued(won: bool)
signal practice_requested
signal replay_requested

const BoxerCard := preload("boxer_card.gd")
const Medals := preload("medals.gd")
const Tally := preload("res://arcade/tally.gd")

@export var win_sound: AudioStream
@export var lose_sound: AudioStream
@export var win_portrait: Texture2D
@export var lose_portrait: Texture2D
## The lines of the match's scorecard that are shown, and what each is called.
@export var captions: Dictionary[String, String] = {
	"punches": "Punches",
	"effective_punches": "Counters",
	"uppercuts": "Uppercuts",
	"knockdowns": "Knockdowns",
}

# Facts and not words: the language may change before they show, and a replay frees the match.
var _career: BoxingCareer
var _boxer: BoxerProfile
var _won := false
var _method := ""
## The round and the clock.
var _ended_at := []
var _had_headgear := false
var _seconds := -1
var _is_best_time := false
var _scorecard := {}
var _offers_headgear := false

@onready var _tally: Tally = %Tally


## [param old_best] is the best time before this match, or -1.
func describe(
	career: BoxingCareer, boxing: BoxingMatch, won: bool, method: String, old_best: int
) -> void:
	_career = career
	_boxer = boxing.opponent
	_won = won
	_method = method
	_ended_at = [boxing.round_number, boxing.get_clock_text()]
	_had_headgear = boxing.has_headgear
	_seconds = boxing.seconds_fought if won and not _had_headgear else -1
	_is_best_time = _seconds >= 0 and _seconds < old_best
	_scorecard = boxing.get_scorecard()
	_offers_headgear = false
	(%Player as BoxerCard).show_portrait(win_portrait if won else lose_portrait)
	(%Practise as Control).visible = not won


func mention_headgear() -> void:
	_offers_headgear = true


func offer_replay(has_replay: bool) -> void:
	(%Replay as Control).visible = has_replay


## Not ahead of an ending, which shows only once.
func offer_leaving(may_leave: bool) -> void:
	(%Leave as Control).visible = may_leave


func present() -> void:
	Sound.play_music(null)
	Sound.play(win_sound if _won else lose_sound)
	(%Headline as Label).text = tr("You win!") if _won else tr("You lose")
	(%Detail as Label).text = _describe_end()
	(%Player as BoxerCard).show_player(_career)
	(%Next as Button).text = tr("Continue") if _won else tr("Rematch")
	_show_tally()
	Arcade.guard(%Buttons)


func _describe_end() -> String:
	var how := {"ko": tr("Knockout"), "tko": tr("Technical knockout"), "decision": tr("Decision")}
	var words := tr("%s in round %d at %s.") % ([how[_method]] + _ended_at)
	if _method == "decision":
		words += " " + tr("The judges wanted %d.") % _boxer.points_target
	if _is_best_time:
		words += " " + tr("A new best time!")
	if _offers_headgear:
		words += " " + tr("Your coach has headgear for the rematch.")
	return words


func _show_tally() -> void:
	_tally.show_medal(Medals.earned(_boxer, _seconds), Medals.describe(_boxer, _seconds))
	if _had_headgear:
		_tally.show_medal(0, tr("With headgear: no best time, no medal."))
	var lines: Dictionary[String, int] = {}
	for line: String in captions:
		lines[captions[line]] = _scorecard[line]
	_tally.add_up(lines)


func _on_next_pressed() -> void:
	continued.emit(_won)


func _on_replay_pressed() -> void:
	replay_requested.emit()
