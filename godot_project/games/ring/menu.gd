extends Control
## The Ring's first screen: the player's name, and the start of a career.

signal career_started
signal continued
signal fights_requested

const Records := preload("records.gd")
const SavedChallenge := preload("saved_challenge.gd")

@export var game: ArcadeGame

var has_career := false

@onready var _career: BoxingCareer = %BoxingCareer
@onready var _records: Records = %Records
@onready var _name: LineEdit = %Name


func _exit_tree() -> void:
	_keep_name()


func open_career() -> void:
	Arcade.leaving.connect(_keep_name)
	has_career = await _records.open()
	_name.text = _career.player_name


func present() -> void:
	(%Continue as Control).visible = has_career
	(%Choose as Control).visible = has_career
	# Until a new career has had a match, the replay is the old career's.
	var is_new := has_career and _career.wins + _career.losses == 0
	(%Watch as Control).visible = _records.has_replay() and not is_new
	_offer_saved_mode()
	if has_career:
		(%Start as Button).text = "Start a new career"
	_focus_first_choice()


func _offer_saved_mode() -> void:
	var saved := SavedChallenge.new()
	saved.open()
	var link: MenuLink = %ContinueMode
	link.visible = saved.has_run()
	if link.visible:
		var mode := game.find_mode(saved.data.get("mode", ""))
		link.text = tr("Continue %s") % tr(mode.title) if mode else tr("Continue the day's fight")
		link.scene_path = game.game_scene
	saved.free()


func _focus_first_choice() -> void:
	Arcade.focus(%Continue if has_career else %Start)


func _on_start_pressed() -> void:
	if has_career:
		var question := tr("Start over? This replaces the career of %s.") % _career.player_name
		if await Arcade.ask(question, [tr("Start over"), tr("Keep my career")], self) != 0:
			return
	_records.start_over()
	_records.take_name(_name.text)
	_records.save()
	has_career = true
	career_started.emit()


func _on_continue_pressed() -> void:
	_keep_name()
	continued.emit()


func _on_choose_pressed() -> void:
	_keep_name()
	fights_requested.emit()


func _keep_name() -> void:
	if has_career and _records.take_name(_name.text):
		_records.save()
