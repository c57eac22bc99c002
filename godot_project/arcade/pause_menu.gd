extends CanvasLayer
## Pauses its game on the pause action and Android's Back, and when the app loses the screen or a
## gamepad.
##
## The player can also open it over a screen that has paused the game itself, such as a shop. That
## screen must have the focus, and be on a lower layer.

## The player chose to start over.
signal abandoned
## List what the player holds now, with [method ArcadeHowToPlay.add_held].
signal how_to_play_opened(page: ArcadeHowToPlay)

enum State { CLOSED, OPEN, RESUMING }

@export var pause_sound: AudioStream
## Loaded when it is first opened, since it has more nodes than the rest of a HUD.
@export_file("*.tscn") var settings_scene: String
## What the button that reloads the game says.
@export var restart_caption := "Start over"
## Whether that button asks first, since it would end a run.
@export var guards_restart := false
# TRANSLATORS: What a player loses by leaving.
## What it then says would be lost.
@export var restart_warning := "Starting over ends this run."
## The game's controls, which are listed beside the buttons.
@export var controls: Prompt
## How the game is won, in a sentence or two, for the page How to play.
@export_multiline var goal := ""
## The game's [ArcadeHints], or any node whose [Prompt] children that page should list.
@export var lessons: Node

var _state := State.CLOSED
## The physics tick in which the menu was closed.
var _closed_at := 0
## The screen below that had paused the game, if any. It is disabled meanwhile.
var _covered: CanvasLayer
var _covered_mode := PROCESS_MODE_INHERIT
var _settings: Control

@onready var _menu: Control = %Menu
@onready var _how_to_play: ArcadeHowToPlay = %HowToPlayPage


func _ready() -> void:
	Input.joy_connection_changed.connect(_on_joy_connection_changed)
	visibility_changed.connect(_resume)
	(%Restart as Button).text = restart_caption
	(%Controls as Prompt).repeat(controls)
	(%ControlsPanel as Control).visible = controls != null
	_menu.hide()


## Nothing else could end its pause.
func _exit_tree() -> void:
	if _state != State.CLOSED:
		_close()


## Resuming waits out a tick, so that the key which resumes does not also jump or fire. This node
## has the last turn in a frame, so the game goes on with a whole frame, as it stopped.
func _process(_delta: float) -> void:
	if _state == State.RESUMING and Engine.get_physics_frames() > _closed_at:
		_close()


func _notification(what: int) -> void:
	if what in [NOTIFICATION_APPLICATION_PAUSED, NOTIFICATION_APPLICATION_FOCUS_OUT]:
		open()


func _unhandled_input(event: InputEvent) -> void:
	if _menu.visible and (_is_pause(event) or Presses.goes_back(event)):
		get_viewport().set_input_as_handled()
		_resume()
	elif (_can_open() or _can_cover()) and _is_pause(event):
		get_viewport().set_input_as_handled()
		_open_for_player()


## Does nothing while something else has paused the game.
func open() -> void:
	if _can_open():
		_begin()


func _open_for_player() -> void:
	if _can_cover():
		_covered = _focused_layer()
		_covered_mode = _covered.process_mode
		_covered.process_mode = PROCESS_MODE_DISABLED
		_begin()
	else:
		open()


func _begin() -> void:
	_state = State.OPEN
	(%Safe as Control).hide()
	get_tree().paused = true
	Sound.play(pause_sound)
	_show_menu()


func _can_open() -> bool:
	if not is_inside_tree() or not is_node_ready() or not visible:
		return false
	return _state == State.RESUMING or not get_tree().paused


func _can_cover() -> bool:
	if not visible or _state != State.CLOSED or not get_tree().paused:
		return false
	var screen := _focused_layer()
	return screen != null and screen.layer < layer


func _focused_layer() -> CanvasLayer:
	var focused := get_viewport().gui_get_focus_owner()
	return focused.get_canvas_layer_node() if focused else null


func _close() -> void:
	_state = State.CLOSED
	if is_instance_valid(_covered):
		_covered.process_mode = _covered_mode
	else:
		get_tree().paused = _has_screen_paused_meanwhile()
	_covered = null


## One that was due in the very frame of the pause has opened below the menu.
func _has_screen_paused_meanwhile() -> bool:
	var screen := _focused_layer()
	return screen != null and screen != self and screen.can_process() and not Arcade.is_asking()


## A menu that has the focus keeps its own keys, whatever Pause is bound to.
func _is_pause(event: InputEvent) -> bool:
	if Arcade.is_asking():
		return false
	if get_viewport().gui_get_focus_owner() and Presses.works_menus(event):
		return false
	return Presses.begins(event, &"pause") or Presses.begins(event, Presses.ANDROID_BACK)


## Also called when this layer is hidden, which would leave a pause without a menu.
func _resume() -> void:
	if _state != State.OPEN:
		return
	_state = State.RESUMING
	_closed_at = Engine.get_physics_frames()
	(%Safe as Control).show()
	_menu.hide()
	_hide_settings()
	_how_to_play.hide()


func _show_menu() -> void:
	_hide_settings()
	(%HowToPlay as Control).visible = not goal.is_empty() or lessons != null
	_menu.show()
	var buttons: Array[Button] = []
	for button: Button in %Buttons.find_children("*", "Button"):
		if button.visible:
			buttons.append(button)
	MenuFocus.confine(buttons)


func _show_how_to_play() -> void:
	_menu.hide()
	_how_to_play.open(goal, lessons)
	how_to_play_opened.emit(_how_to_play)


func _show_settings() -> void:
	if _settings == null:
		_settings = (load(settings_scene) as PackedScene).instantiate()
		_settings.hide()
		_menu.add_sibling(_settings)
		_settings.owner = self
		_settings.connect(&"closed", _show_menu)
	_menu.hide()
	_settings.show()


func _hide_settings() -> void:
	if _settings:
		_settings.hide()


func _restart() -> void:
	var answers: Array[String] = [tr(restart_caption), tr("Keep playing")]
	if guards_restart and await Arcade.ask(tr(restart_warning), answers, self) != 0:
		return
	abandoned.emit()
	Arcade.restart()


## The game saves itself, so that its card can offer Continue.
func _leave() -> void:
	Arcade.leaving.emit()


func _on_joy_connection_changed(_device: int, connected: bool) -> void:
	if not connected:
		open()
