extends Control
## Who won, how, and what it did to the record.

signal continued
signal replay_requested

const BoxerCard := preload("boxer_card.gd")

@export var win_sound: AudioStream
@export var lose_sound: AudioStream
@export var win_portrait: Texture2D
@export var lose_portrait: Texture2D

var _won := false


func describe(
	career: BoxingCareer, boxing: BoxingMatch, won: bool, method: String, has_replay: bool
) -> void:
	_won = won
	var how := {"ko": tr("Knockout"), "tko": tr("Technical knockout"), "decision": tr("Decision")}
	var facts := [how[method], boxing.round_number, boxing.get_clock_text(), boxing.points]
	(%Headline as Label).text = tr("You win!") if won else tr("You lose")
	(%Detail as Label).text = tr("%s in round %d at %s, with %d points.") % facts
	if method == "decision":
		(%Detail as Label).text += " " + tr("The judges wanted %d.") % boxing.opponent.points_target
	(%Player as BoxerCard).show_player(career)
	(%Player as BoxerCard).show_portrait(win_portrait if won else lose_portrait)
	(%Next as Button).text = tr("Continue") if won else tr("Rematch")
	(%Replay as Control).visible = has_replay


func present() -> void:
	Sound.play_music(null)
	Sound.play(win_sound if _won else lose_sound)


func _on_next_pressed() -> void:
	continued.emit()


func _on_replay_pressed() -> void:
	replay_requested.emit()
