class_name Fight
extends Node2D
## One match on the stage. It forwards the player's actions and paces the rounds.

signal interval_began
## The celebration, the replay or the practice is over.
signal finished
## The player gave up from the pause menu.
signal abandoned

const Announcer := preload("announcer.gd")
const Choreography := preload("choreography.gd")
const Drill := preload("drill.gd")
const PauseMenu := preload("res://arcade/pause_menu.gd")
const Slots := preload("res://arcade/slots.gd")
const StageHud := preload("stage_hud.gd")
const Trainer := preload("trainer.gd")
const ACTIONS: Array[String] = [
	"aim_high",
	"dodge_left",
	"dodge_right",
	"block",
	"duck",
	"left_punch",
	"right_punch",
	"uppercut",
	"coach"
]

## Who is fought when this scene runs alone.
@export var opponent: BoxerProfile
## When set, it plays this replay and takes no input.
@export var replay_path: String
## When set, it is a practice against this attack.
@export var practice_attack: String
## Said with a secret punch in a practice.
@export var no_medal_text := "No medal in practice"
## When empty, those of its BoxingMatch.
@export var rules: BoxingRules
## It is never translated. When empty, the HUD says "You".
@export var player_name := ""
## The player in headgear. It is loaded only when he wears it.
@export_file("*.tres") var headgear_frames: String
@export_range(0, 10, 0.1, "suffix:s") var walk_in_seconds := 2.0
@export_range(0, 10, 0.1, "suffix:s") var celebration_seconds := 2.6

## When set, it goes on with a saved match. It takes the BoxingMatch, and returns what is wrong.
var restore_match := Callable()
## At 0 it draws a new one.
var random_seed := 0
## On, giving up is a loss on the record, so the pause menu asks first.
var is_on_record := false
## A saved match or a replay knows this for itself.
var wears_headgear := false

var _held: Array[String] = []
var _round_on_card := 1

@onready var boxing: BoxingMatch = %BoxingMatch
@onready var drill: Drill = %Drill
@onready var _choreography: Choreography = %Choreography


func _enter_tree() -> void:
	var bout: BoxingMatch = %BoxingMatch
	bout.opponent = opponent
	if rules:
		bout.rules = rules
	if wears_headgear:
		var cushioned: BoxingRules = bout.rules.duplicate() if bout.rules else BoxingRules.new()
		cushioned.headgear = true
		bout.rules = cushioned


func _ready() -> void:
	Slots.report_empty(opponent, [&"attacks"])
	Sound.play_music(opponent.music)
	_show_words()
	(%ReplayLabel as Control).visible = not replay_path.is_empty()
	(%Touch as Control).visible = replay_path.is_empty()
	(%Trainer as Trainer).keep_clear_of(%Touch)
	boxing.random_seed = random_seed if random_seed else Arcade.new_seed()
	if replay_path:
		_play_replay()
	elif practice_attack:
		drill.begin(practice_attack)
		(%Trainer as Trainer).is_drilling = true
		(%Announcer as Announcer).no_medal_note = no_medal_text
		(%StageHud as Control).hide()
	elif restore_match.is_valid():
		_resume()
	else:
		_walk_in()
	if boxing.has_headgear:
		_choreography.player.sprite.sprite_frames = load(headgear_frames)
		_choreography.player.show_pose(boxing.player_pose, 0.0)


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready():
		_show_words()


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


## Whether leaving now would lose a match.
func is_under_way() -> bool:
	var is_match := replay_path.is_empty() and practice_attack.is_empty()
	return is_match and boxing.phase not in ["ready", "ended"]


## A screen lies over the stage.
func set_covered(covered: bool) -> void:
	(%Overlay as CanvasLayer).visible = not covered
	(%PauseMenu as CanvasLayer).visible = not covered or boxing.phase == "interval"
	if covered and boxing.is_replaying():
		boxing.auto_advance = false


func _show_words() -> void:
	(%StageHud as StageHud).show_name(player_name if player_name else tr("You"))
	(%RoundNumber as Label).text = tr("Round %d", "boxing") % _round_on_card


func _walk_in() -> void:
	Sound.play(opponent.entrance_sound)
	(%Announcer as Announcer).introduce(opponent, walk_in_seconds * 0.75)
	_choreography.walk_in(walk_in_seconds)
	await Feel.wait(self, walk_in_seconds)
	_choreography.square_up()
	_show_round_card(1, boxing.start)


func _play_replay() -> void:
	if not boxing.play_replay(replay_path):
		await _explain_failure(tr("This replay cannot be shown."), boxing.last_error)
		finished.emit()


func _resume() -> void:
	var fault: String = restore_match.call(boxing)
	if fault:
		await _explain_failure(tr("That match cannot be continued, so it begins again."), fault)
		_walk_in()
		return
	for action: String in ACTIONS:
		_release(action)
	_guard_record()
	if boxing.phase != "interval":
		boxing.auto_advance = false
		_show_round_card(boxing.round_number, boxing.set.bind(&"auto_advance", true))


func _explain_failure(what: String, cause: String) -> void:
	await Arcade.ask("%s\n\n%s" % [what, cause], [tr("OK")], self)


func _press(action: String) -> void:
	if boxing.phase == "ready" or not boxing.auto_advance:
		return
	_held.append(action)
	if action == "duck":
		_duck()
	else:
		boxing.press(action)


## To the match and its replay, this key is two taps of block.
func _duck() -> void:
	boxing.press("block")
	boxing.press("block")
	if "block" not in _held:
		boxing.release("block")


func _release(action: String) -> void:
	if action != "duck":
		boxing.release(action)


func _catch_up(action: String) -> void:
	if not Input.is_action_pressed("ring_" + action):
		_held.erase(action)
		_release(action)


func _show_round_card(round_number: int, then: Callable) -> void:
	_round_on_card = round_number
	_show_words()
	var card: AnimationPlayer = %RoundCard
	card.play(&"show")
	card.animation_finished.connect(then.unbind(1), CONNECT_ONE_SHOT)


func _guard_record() -> void:
	if is_on_record:
		(%PauseMenu as PauseMenu).guards_restart = is_under_way()


func _on_phase_changed(phase: String) -> void:
	_guard_record()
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


func _on_abandoned() -> void:
	if is_under_way():
		boxing.forfeit()
	abandoned.emit()


func _on_replay_finished() -> void:
	if boxing.phase != "ended":
		finished.emit()
