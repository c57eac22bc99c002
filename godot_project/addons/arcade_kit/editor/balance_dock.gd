@tool
extends VBoxContainer
## The balance lab: runs a BalanceLab a few matches a frame and charts it.

const BalanceSummary := preload("balance_summary.gd")
const BalanceBarChart := preload("bar_chart.gd")
const REPLAY_PATH := "user://balance_replay.json"
## A project setting: the scene that plays the file at REPLAY_PATH.
const REPLAY_SCENE := "arcade_kit/replay_scene"
const FRAME_BUDGET_MSEC := 8

## False while this scene is itself being edited.
var docked := false
var _picker: EditorResourcePicker

@onready var _lab: BalanceLab = %BalanceLab
@onready var _bot: OptionButton = %Bot
@onready var _matches: ItemList = %Matches
@onready var _status: Label = %Status


func _ready() -> void:
	set_process(false)
	if not docked:
		return
	_picker = ClassDB.instantiate(&"EditorResourcePicker")
	_picker.base_type = "BoxerProfile"
	_picker.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	%Opponent.add_child(_picker)
	EditorInterface.get_inspector().edited_object_changed.connect(_follow_inspector)
	for bot: String in _lab.get_bots():
		_bot.add_item(bot)


func _process(_delta: float) -> void:
	var deadline := Time.get_ticks_msec() + FRAME_BUDGET_MSEC
	while is_processing() and Time.get_ticks_msec() < deadline:
		if _lab.run(1):
			_set_running(false)
			_show_results()
	(%Progress as ProgressBar).value = _lab.progress * 100.0


## Starts a run against a profile, or the sparring partner.
func run(profile: BoxerProfile) -> void:
	_picker.edited_resource = profile
	_lab.opponent = profile
	_lab.start()
	_status.text = "Fighting..."
	(%Results as Control).hide()
	_set_running(true)


func cancel() -> void:
	_set_running(false)
	_status.text = "Cancelled."


func _follow_inspector() -> void:
	var profile := EditorInterface.get_inspector().get_edited_object() as BoxerProfile
	if profile and not is_processing():
		_picker.edited_resource = profile
		_status.text = "Ready to fight %s." % profile.boxer_name


func _set_running(running: bool) -> void:
	set_process(running)
	(%Run as Button).disabled = running
	(%Cancel as Button).disabled = not running


func _show_results() -> void:
	var bot := _bot.get_item_text(_bot.selected)
	var flags := _lab.get_flags()
	_status.text = "\n".join(flags) if flags else "No mistakes, and no attack too fast to react to."
	(%Results as Control).show()
	(%WinRates as BalanceBarChart).plot(BalanceSummary.win_rates(_lab))
	(%Endings as BalanceBarChart).plot(BalanceSummary.endings(_lab, bot))
	(%Rounds as BalanceBarChart).plot(BalanceSummary.rounds(_lab, bot))
	(%Damage as BalanceBarChart).plot(BalanceSummary.damage(_lab, bot))
	_matches.clear()
	for outcome: Dictionary in _lab.get_outcomes(bot):
		var clock := Time.get_time_string_from_unix_time(outcome.clock_seconds).right(4)
		var facts := [_matches.item_count, BalanceSummary.ending(outcome), outcome.round, clock]
		_matches.add_item("%d: %s, R%d %s" % facts)


func _on_run_pressed() -> void:
	run(_picker.edited_resource as BoxerProfile)


func _on_match_activated(number: int) -> void:
	var scene: String = ProjectSettings.get_setting(REPLAY_SCENE, "")
	if not _lab.save_replay(_bot.get_item_text(_bot.selected), number, REPLAY_PATH):
		_status.text = _lab.last_error
	elif not ResourceLoader.exists(scene):
		_status.text = "Saved %s. To watch it, name a scene in %s." % [REPLAY_PATH, REPLAY_SCENE]
	else:
		# The replay runs in another process, which reads the profile from its file.
		if _lab.opponent and _lab.opponent.resource_path.get_extension() == "tres":
			ResourceSaver.save(_lab.opponent)
		EditorInterface.play_custom_scene(ResourceUID.ensure_path(scene))
