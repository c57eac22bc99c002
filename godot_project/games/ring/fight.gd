class_name Fight
extends Node2D
## One match on the stage. It forwards the player's actions and paces the rounds.

signal interval_began
## The celebration, or the replay, is over.
signal finished

const ACTIONS: Array[String] = [
	"aim_high",
	"dodge_left",
	"dodge_right",
	"block",
	"left_punch",
	"right_punch",
	"uppercut",
	"coach"
]

## Who is fought when this scene runs alone.
@export var opponent: BoxerProfile
## When set, it plays this replay and takes no input.
@export var replay_path: String
@export_range(0, 10, 0.1, "suffix:s") var celebration_seconds := 2.6

var _held: Array[String] = []

@onready var boxing: BoxingMatch = %BoxingMatch


func _enter_tree() -> void:
	(%BoxingMatch as BoxingMatch).opponent = opponent


func _ready() -> void:
	Sound.play_music(opponent.music)
	(%ReplayLabel as Control).visible = not replay_path.is_empty()
	(%Touch as Control).visible = replay_path.is_empty()
	if replay_path.is_empty():
		boxing.random_seed = Arcade.new_seed()
		_show_round_card(1, boxing.start)
	elif not boxing.play_replay(replay_path):
		await Arcade.ask(
			tr("This replay cannot be shown.") + "\n\n" + boxing.last_error, [tr("OK")], self
		)
		finished.emit()


func _unhandled_input(event: InputEvent) -> void:
	if boxing.is_replaying() and event.is_action_pressed(&"ui_accept"):
		finished.emit()
	for action: String in ACTIONS:
		# A stick sends a press for every movement, so a held action is not pressed again.
		if event.is_action_pressed("ring_" + action) and action not in _held:
			_press(action)
		elif event.is_action_released("ring_" + action) and action in _held:
			_catch_up(action)


## Keys also move during a pause or a round card, and under menus that take their events.
func _physics_process(_delta: float) -> void:
	for action: String in _held.duplicate():
		_catch_up(action)
	for action: String in ["aim_high", "coach"]:
		if Input.is_action_pressed("ring_" + action) and action not in _held:
			_press(action)


func next_round() -> void:
	_show_round_card(boxing.round_number + 1, boxing.next_round)


## A screen lies over the stage.
func set_covered(covered: bool) -> void:
	(%Overlay as CanvasLayer).visible = not covered
	(%PauseMenu as CanvasLayer).visible = not covered or boxing.phase == "interval"
	if covered and boxing.is_replaying():
		boxing.auto_advance = false


func _press(action: String) -> void:
	if boxing.phase != "ready":
		_held.append(action)
		boxing.press(action)


func _catch_up(action: String) -> void:
	if not Input.is_action_pressed("ring_" + action):
		_held.erase(action)
		boxing.release(action)


func _show_round_card(round_number: int, then: Callable) -> void:
	(%RoundNumber as Label).text = tr("Round %d") % round_number
	var card: AnimationPlayer = %RoundCard
	card.play(&"show")
	card.animation_finished.connect(then.unbind(1), CONNECT_ONE_SHOT)


func _on_phase_changed(phase: String) -> void:
	if phase != "interval" or boxing.is_replaying():
		return
	await Feel.wait(self, 1.0)
	if interval_began.has_connections():
		interval_began.emit()
	else:
		next_round()


func _on_match_ended() -> void:
	await Feel.wait(self, celebration_seconds)
	finished.emit()


func _on_replay_finished() -> void:
	if boxing.phase != "ended":
		finished.emit()
