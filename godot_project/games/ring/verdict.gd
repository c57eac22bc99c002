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

var _won := false
var _lines: Dictionary[String, int] = {}

@onready var _tally: Tally = %Tally


## [param old_best] is the best time before this match, or -1.
func describe(
	career: BoxingCareer, boxing: BoxingMatch, won: bool, method: String, old_best: int
) -> void:
	_won = won
	var how := {"ko": tr("Knockout"), "tko": tr("Technical knockout"), "decision": tr("Decision")}
	var facts := [how[method], boxing.round_number, boxing.get_clock_text()]
	(%Headline as Label).text = tr("You win!") if won else tr("You lose")
	(%Detail as Label).text = tr("%s in round %d at %s.") % facts
	if method == "decision":
		(%Detail as Label).text += " " + tr("The judges wanted %d.") % boxing.opponent.points_target
	(%Player as BoxerCard).show_player(career)
	(%Player as BoxerCard).show_portrait(win_portrait if won else lose_portrait)
	(%Next as Button).text = tr("Continue") if won else tr("Rematch")
	(%Practise as Control).visible = not won
	var seconds := boxing.seconds_fought if won and not boxing.has_headgear else -1
	if seconds >= 0 and seconds < old_best:
		(%Detail as Label).text += " " + tr("A new best time!")
	var boxer := boxing.opponent
	_tally.show_medal(Medals.earned(boxer, seconds), Medals.describe(boxer, seconds))
	if boxing.has_headgear:
		_tally.show_medal(0, tr("With headgear: no best time, no medal."))
	var scorecard := boxing.get_scorecard()
	for line: String in captions:
		_lines[captions[line]] = scorecard[line]


func mention_headgear() -> void:
	(%Detail as Label).text += " " + tr("Your coach has headgear for the rematch.")


func offer_replay(has_replay: bool) -> void:
	(%Replay as Control).visible = has_replay


## Not ahead of an ending, which shows only once.
func offer_leaving(may_leave: bool) -> void:
	(%Leave as Control).visible = may_leave


func present() -> void:
	Sound.play_music(null)
	Sound.play(win_sound if _won else lose_sound)
	_tally.add_up(_lines)
	Arcade.guard(%Buttons)


func _on_next_pressed() -> void:
	continued.emit(_won)


func _on_replay_pressed() -> void:
	replay_requested.emit()
