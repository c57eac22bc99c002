extends Node
## The autoload Arcade: moves between screens, keeps the best scores and asks questions.

## Android's Back, which menus treat as cancel and games as pause.
signal back_requested
## The app is going to the background or closing: save now.
signal leaving

const Dialog := preload("dialog.gd")
const SCORES_PATH := "user://scores.json"

@export var dialog_scene: PackedScene

## What the last screen passed to this one.
var options := {}
## The game whose card the title screen focuses.
var last_game := ""
## Seeds each game when not 0, so that a run can be repeated.
var fixed_seed := 0
## For chance in play, seeded by the game that uses it. Sounds and particles draw on the global
## generator, so play never may.
var dice := RandomNumberGenerator.new()

@onready var scores: HighScores = %HighScores


func _ready() -> void:
	get_tree().node_added.connect(_on_node_added)
	Storage.open.call_deferred(scores, SCORES_PATH)


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_WM_GO_BACK_REQUEST:
			back_requested.emit()
		NOTIFICATION_APPLICATION_PAUSED, NOTIFICATION_WM_CLOSE_REQUEST:
			leaving.emit()


func go(scene_path: String, with_options := {}) -> void:
	options = with_options
	get_tree().paused = false
	get_tree().change_scene_to_file.call_deferred(scene_path)
	(%Curtain as AnimationPlayer).play(&"open")


func restart() -> void:
	go(get_tree().current_scene.scene_file_path, options)


func new_seed() -> int:
	return fixed_seed if fixed_seed else randi()


## Returns the place in the game's table, or 0.
func submit_score(game: String, score: int, label: String) -> int:
	var place := scores.submit(game, score, label)
	if place > 0:
		Storage.save(scores, SCORES_PATH)
	return place


## Shows a message, already translated, and returns the index of the answer. Cancel picks the last.
func ask(message: String, answers: Array[String]) -> int:
	while is_asking():
		await get_tree().process_frame
	var dialog: Dialog = dialog_scene.instantiate()
	add_child(dialog)
	dialog.present(message, answers)
	return await dialog.answered


func is_asking() -> bool:
	return has_node(^"Dialog")


## Focuses a control, unless a question is up: then it gets the focus afterwards.
func focus(control: Control) -> void:
	if is_asking():
		(get_node(^"Dialog") as Dialog).earlier_focus = control
	elif control.is_inside_tree():
		control.grab_focus()


func _on_node_added(node: Node) -> void:
	var button := node as BaseButton
	if button and not button.gui_input.is_connected(_on_button_input):
		button.gui_input.connect(_on_button_input.bind(button))
		button.pressed.connect(Sound.confirm)


## Buttons hear a finger only as an emulated mouse, which a project may turn off.
func _on_button_input(event: InputEvent, button: BaseButton) -> void:
	if (
		event is InputEventScreenTouch
		and event.is_released()
		and not Input.emulate_mouse_from_touch
	):
		button.button_pressed = not button.button_pressed
		button.pressed.emit()
