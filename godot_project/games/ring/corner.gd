extends Control
## Before a match and between its rounds: both records, what the coach says and what he says.

signal left
## The player backed out of an exhibition.
signal declined

const BoxerCard := preload("boxer_card.gd")
const Slots := preload("res://arcade/slots.gd")

## Below this share of his stamina, a boxer shows a mark.
const MARKED_BELOW := 0.85

## The player's face as he takes more punishment, unmarked first.
@export var player_portraits: Array[Texture2D] = []
@export var headgear_portrait: Texture2D

var _boxing: BoxingMatch
var _career: BoxingCareer

@onready var _headgear: CheckButton = %Headgear


func _ready() -> void:
	Slots.drop_empty(self, [&"player_portraits"])


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and visible and is_instance_valid(_boxing):
		_show_rest()


## The coach's key does not also press the focused button, unless nothing else on its device can.
## Then holding it coaches, and letting go begins the round.
func _input(event: InputEvent) -> void:
	if visible and _boxing and event.is_action(&"ring_coach") and _can_spare(event):
		accept_event()


func _process(_delta: float) -> void:
	if visible and is_instance_valid(_boxing):
		(%Stamina as ProgressBar).value = _boxing.player_stamina
		var toggles := Settings.is_on("toggle_holds")
		(%CoachPrompt as Control).visible = not toggles
		(%CoachTogglePrompt as Control).visible = toggles


func introduce(career: BoxingCareer, opponent: BoxerProfile, bill: String) -> void:
	_boxing = null
	_present(career, opponent, 0)
	(%Bill as Label).text = bill
	_show_fresh_face()
	(%Go as Button).text = tr("Fight!")


## The player's choice stands for as long as the offer does.
func offer_headgear(is_offered: bool) -> void:
	_headgear.visible = is_offered
	if not is_offered:
		_headgear.button_pressed = false


func is_headgear_taken() -> bool:
	return _headgear.button_pressed


## Out of an exhibition it leads to the last screen, and otherwise to the arcade.
func offer_way_back(is_exhibition: bool) -> void:
	(%Leave as Control).visible = not is_exhibition
	(%Back as Control).visible = is_exhibition


func rest(career: BoxingCareer, boxing: BoxingMatch) -> void:
	_boxing = boxing
	_career = career
	_show_rest()
	Arcade.guard(%Go)


func _show_rest() -> void:
	_present(_career, _boxing.opponent, _boxing.round_number)
	(%Bill as Label).text = tr("After round %d") % _boxing.round_number
	var faces: Array[Texture2D] = [_boxing.opponent.portrait]
	faces.append_array(Slots.filled(_boxing.opponent, &"bruised_portraits"))
	_bruise(%Opponent, faces, _boxing.opponent_knockdowns, _boxing.opponent_stamina)
	_bruise(%Player, player_portraits, _boxing.player_knockdowns, _boxing.player_stamina)
	if _boxing.has_headgear:
		(%Player as BoxerCard).show_portrait(headgear_portrait)
	(%Stamina as ProgressBar).max_value = _boxing.max_stamina
	(%Go as Button).text = tr("Round %d", "boxing") % (_boxing.round_number + 1)


func _show_fresh_face() -> void:
	var face := headgear_portrait if is_headgear_taken() else player_portraits[0]
	(%Player as BoxerCard).show_portrait(face)


func _bruise(card: BoxerCard, faces: Array[Texture2D], knockdowns: int, stamina: int) -> void:
	var marks := knockdowns + int(stamina < _boxing.max_stamina * MARKED_BELOW)
	card.show_portrait(faces[mini(marks, faces.size() - 1)])


func _can_spare(event: InputEvent) -> bool:
	for accept: InputEvent in Bindings.events(&"ui_accept", Bindings.device_of(event)):
		if not accept.is_action(&"ring_coach"):
			return true
	return false


func _present(career: BoxingCareer, opponent: BoxerProfile, rounds_fought: int) -> void:
	(%Player as BoxerCard).show_player(career)
	(%Opponent as BoxerCard).show_opponent(opponent)
	for card: BoxerCard in [%Player, %Opponent]:
		card.show_details(rounds_fought == 0)
	(%Hint as Label).text = _line(opponent.coach_hints, rounds_fought)
	(%Taunt as Label).text = _line(opponent.lines, rounds_fought)
	(%Coaching as Control).visible = rounds_fought > 0
	(%PauseRoom as Control).visible = rounds_fought > 0
	(%Leave as Control).visible = rounds_fought == 0
	(%Back as Control).hide()
	_headgear.hide()


func _line(lines: PackedStringArray, index: int) -> String:
	return tr(lines[index % lines.size()]) if lines else "..."


func _on_go_pressed() -> void:
	left.emit()
