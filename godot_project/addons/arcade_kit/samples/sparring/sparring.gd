extends Node2D
## Passes keys to a BoxingMatch, and shows what it says. Each pose is an animation of that name.

const SampleSave := preload("../sample_save.gd")
## By input action, the boxer's.
const ACTIONS: Dictionary[StringName, String] = {
	&"sample_left": "dodge_left",
	&"sample_right": "dodge_right",
	&"sample_up": "aim_high",
	&"sample_down": "block",
	&"sample_attack": "left_punch",
	&"sample_cast": "right_punch",
	&"sample_dash": "uppercut",
}

@onready var _boxing: BoxingMatch = $BoxingMatch
@onready var _save: SampleSave = $SampleSave
@onready var _call: Label = %Call


func _ready() -> void:
	(%Name as Label).text = _boxing.opponent.boxer_name


func _physics_process(_delta: float) -> void:
	_save.can_save = _boxing.phase not in ["ready", "ended"]
	if _boxing.phase == "ready":
		if Input.is_action_just_pressed(&"sample_attack"):
			_boxing.start()
			_show_match()
		return
	for action: StringName in ACTIONS:
		if Input.is_action_just_pressed(action):
			_boxing.press(ACTIONS[action])
		if Input.is_action_just_released(action):
			_boxing.release(ACTIONS[action])


func _on_scene_loaded() -> void:
	# The save holds what was pressed then.
	for action: StringName in ACTIONS:
		if not Input.is_action_pressed(action):
			_boxing.release(ACTIONS[action])
	_show_match()
	_on_count_changed()


func _show_match() -> void:
	(%PlayerBar as ProgressBar).max_value = _boxing.max_stamina
	(%PlayerBar as ProgressBar).value = _boxing.player_stamina
	(%OpponentBar as ProgressBar).max_value = _boxing.max_stamina
	(%OpponentBar as ProgressBar).value = _boxing.opponent_stamina
	_show_tally()


func _show_tally() -> void:
	(%Hearts as Label).text = str(_boxing.hearts)
	(%Stars as Label).text = str(_boxing.stars)
	(%Clock as Label).text = "Round %d  %s" % [_boxing.round_number, _boxing.get_clock_text()]


func _on_count_changed() -> void:
	if _boxing.phase != "count":
		return
	_call.text = str(_boxing.count) if _boxing.count > 0 else ""
	if _boxing.presses_left > 0:
		_call.text += "\nTap Z to get up"


func _on_phase_changed(phase: String) -> void:
	if phase == "fighting":
		_call.text = ""
	elif phase == "interval":
		_call.text = "End of round %d" % _boxing.round_number
		($Interval as Timer).start()


func _on_match_ended(winner: String, method: String) -> void:
	var verdict := "You win" if winner == "player" else "You lose"
	_call.text = "%s by %s\nR to spar again" % [verdict, method.to_upper()]
