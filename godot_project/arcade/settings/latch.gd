extends Control
## With the setting "toggle_holds", one press holds an action and the next lets it go.
##
## It holds the action as a second player's hand would, so the game reads it as usual. It shows for
## as long as it holds.

const GROUP := &"latches"
## No gamepad has this number, so lifting a key or a finger does not end the hold.
const DEVICE := 1000
## A stick or trigger must go this far past its dead zone, so that a tremble is no second press.
const FIRM_STRENGTH := 0.25

@export var action: StringName
## It works only in this folder's scenes, since other games use the same keys.
@export_dir var game_folder: String
## On, it works while a [Prompt] that names the action shows. Off, it works in play.
@export var needs_prompt := false

var _is_axis_pushed := false
var _prompt: Prompt


func _ready() -> void:
	hide()
	set_process(false)
	visibility_changed.connect(_place_again, CONNECT_DEFERRED)
	# The action may have been deleted with its game.
	if not InputMap.has_action(action):
		return
	add_to_group(GROUP)
	# Unlike _input, this also hears a press that the game takes.
	get_window().window_input.connect(_on_window_input)
	get_tree().root.child_exiting_tree.connect(_hold.bind(false).unbind(1))


func _process(_delta: float) -> void:
	if not _can_hold():
		_hold(false)


## The engine leaves a panel too small for its text if the window was resized while it was hidden.
func _place_again() -> void:
	set_anchor(SIDE_LEFT, anchor_left, true)


func _on_window_input(event: InputEvent) -> void:
	if not Settings.is_on("toggle_holds") or event.device == DEVICE or not _is_new_press(event):
		return
	if needs_prompt and _is_in_game():
		_prompt = _find_prompt()
	_hold(not visible and _can_hold())


## [method Presses.begins] would not do, since the action is already down at the second press.
func _is_new_press(event: InputEvent) -> bool:
	if event is not InputEventJoypadMotion or not event.is_action(action):
		return event.is_action_pressed(action)
	var was_pushed := _is_axis_pushed
	_is_axis_pushed = event.get_action_strength(action) > (0.0 if was_pushed else FIRM_STRENGTH)
	return _is_axis_pushed and not was_pushed


func _can_hold() -> bool:
	if not Settings.is_on("toggle_holds") or get_tree().paused or not _is_in_game():
		return false
	if needs_prompt:
		return is_instance_valid(_prompt) and _prompt.is_visible_in_tree()
	return get_viewport().gui_get_focus_owner() == null


func _is_in_game() -> bool:
	var scene := get_tree().current_scene
	return scene != null and scene.scene_file_path.begins_with(game_folder)


func _find_prompt() -> Prompt:
	for prompt: Prompt in get_tree().current_scene.find_children("*", "Prompt", true, false):
		if action in prompt.actions and prompt.is_visible_in_tree():
			return prompt
	return null


func _hold(down: bool) -> void:
	if down == visible:
		return
	visible = down
	set_process(down)
	var event := InputEventAction.new()
	event.device = DEVICE
	event.action = action
	event.pressed = down
	Input.parse_input_event(event)
