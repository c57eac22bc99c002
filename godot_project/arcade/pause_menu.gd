extends CanvasLayer
## Pauses its game on the pause action, on Android's Back, and when the app loses the screen.

@export var pause_sound: AudioStream
## What the button that reloads the game says.
@export var restart_caption := "Start over"

var _earlier_focus: Control

@onready var _menu: Control = %Menu
@onready var _settings: Control = %SettingsPanel


func _ready() -> void:
	Arcade.back_requested.connect(_toggle)
	(%Restart as Button).text = restart_caption
	_menu.hide()


func _notification(what: int) -> void:
	if what in [NOTIFICATION_APPLICATION_PAUSED, NOTIFICATION_APPLICATION_FOCUS_OUT]:
		open()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"pause") or _menu.visible and event.is_action_pressed(&"ui_cancel"):
		get_viewport().set_input_as_handled()
		_toggle()


func open() -> void:
	if not is_node_ready() or get_tree().paused or not visible:
		return
	get_tree().paused = true
	_earlier_focus = get_viewport().gui_get_focus_owner()
	Sound.play(pause_sound)
	_show_menu()


## Waits a frame, so that the key which resumes does not also jump or fire.
func _resume() -> void:
	_menu.hide()
	await get_tree().physics_frame
	await get_tree().process_frame
	get_tree().paused = false
	if is_instance_valid(_earlier_focus):
		Arcade.focus(_earlier_focus)


func _toggle() -> void:
	if _menu.visible:
		_resume()
	else:
		open()


func _show_menu() -> void:
	_settings.hide()
	_menu.show()
	var buttons: Array[Button] = []
	buttons.assign(%Buttons.find_children("*", "Button"))
	MenuFocus.confine(buttons)


func _show_settings() -> void:
	_menu.hide()
	_settings.show()


func _restart() -> void:
	Arcade.restart()
