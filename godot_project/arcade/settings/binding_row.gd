extends HBoxContainer
## One action, with a button to rebind its key and one for its gamepad button.

## Something to say to the player, already translated.
signal told(notice: String)

const GROUP := &"binding_rows"

@export var action: StringName
@export var caption: String

var _listening: Button

@onready var _buttons: Array[Button] = [%Keyboard, %Gamepad]


func _ready() -> void:
	add_to_group(GROUP)
	(%Caption as Label).text = caption
	Settings.controls_changed.connect(_refresh)
	for button: Button in _buttons:
		button.pressed.connect(_listen.bind(button))
		button.focus_exited.connect(_listen.bind(null))
	_refresh()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready():
		_refresh()


## Esc, Android's Back, an event of the other device, or waiting gives up.
func _input(event: InputEvent) -> void:
	if _listening == null:
		return
	if _gives_up(event):
		accept_event()
		_give_up()
	elif event.is_pressed() and not event.is_echo() and Bindings.encode(event):
		accept_event()
		_choose(event)
	elif event is InputEventJoypadMotion:
		# A stick moves the focus sooner than it counts as chosen.
		accept_event()
	elif event is InputEventKey and event.is_pressed() and not event.is_echo():
		told.emit(tr("That key belongs to the device. Press another."))
	elif event is InputEventMouseButton and event.is_pressed():
		told.emit(tr("Only a key or a gamepad's button can be chosen."))


func _gives_up(event: InputEvent) -> bool:
	return Presses.goes_back(event) and event is not InputEventJoypadButton


func _choose(event: InputEvent) -> void:
	if event is InputEventKey:
		InputNames.learn(event)
	var is_right_device := _buttons[Bindings.device_of(event)] == _listening
	_listen(null)
	if is_right_device:
		_rebind(event)
	elif event is InputEventKey:
		told.emit(tr("Not changed: that is a key, and this column is for a gamepad."))
	else:
		told.emit(tr("Not changed: that is a gamepad, and this column is for keys."))


func _rebind(event: InputEvent) -> void:
	var rival := Bindings.rebind(action, event)
	if rival:
		var chosen := InputNames.of(Bindings.decode(Bindings.encode(event)))
		told.emit(
			tr('Not changed: %s is used for "%s". Change that first.') % [chosen, _name(rival)]
		)


## What the row of another action calls it.
func _name(other: StringName) -> String:
	for row: Node in get_tree().get_nodes_in_group(GROUP):
		if row.get(&"action") == other:
			return tr(row.get(&"caption"))
	return other


func _give_up() -> void:
	if _listening:
		_listen(null)
		told.emit(tr("Not changed."))


func _listen(button: Button) -> void:
	_listening = button
	if button:
		(%Patience as Timer).start()
	told.emit(tr('Press what you want for "%s". Esc cancels.') % tr(caption) if button else "")
	_refresh()


func _refresh() -> void:
	for device: Bindings.Device in [Bindings.Device.KEYBOARD, Bindings.Device.GAMEPAD]:
		var button := _buttons[device]
		button.text = tr("Press...") if button == _listening else Bindings.describe(action, device)
