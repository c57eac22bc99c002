extends HBoxContainer
## One action, with a button to rebind its key and one for its gamepad button.

@export var action: StringName
@export var caption: String

var _listening: Button

@onready var _buttons: Array[Button] = [%Keyboard, %Gamepad]


func _ready() -> void:
	(%Caption as Label).text = caption
	Settings.controls_changed.connect(_refresh)
	for button: Button in _buttons:
		button.pressed.connect(_listen.bind(button))
		button.focus_exited.connect(_listen.bind(null))
	_refresh()


## Esc, Android's Back, an event of the other device, or waiting gives up.
func _input(event: InputEvent) -> void:
	if _listening == null:
		return
	if _gives_up(event):
		accept_event()
		_listen(null)
	elif event.is_pressed() and not event.is_echo() and Bindings.encode(event):
		accept_event()
		_choose(event)
	elif event is InputEventJoypadMotion:
		# A stick moves the focus sooner than it counts as chosen.
		accept_event()


func _gives_up(event: InputEvent) -> bool:
	return Presses.goes_back(event) and event is not InputEventJoypadButton


func _choose(event: InputEvent) -> void:
	if event is InputEventKey:
		InputNames.learn(event)
	if _buttons[Bindings.device_of(event)] == _listening:
		Bindings.rebind(action, event)
	_listen(null)


func _listen(button: Button) -> void:
	_listening = button
	if button:
		(%Patience as Timer).start()
	_refresh()


func _refresh() -> void:
	for device: Bindings.Device in [Bindings.Device.KEYBOARD, Bindings.Device.GAMEPAD]:
		var button := _buttons[device]
		button.text = tr("Press...") if button == _listening else Bindings.describe(action, device)
