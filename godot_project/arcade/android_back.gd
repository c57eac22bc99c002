extends Timer
## Turns Android's Back into an input event, which only the topmost screen takes.
##
## Android 16 reports one press twice, so a report that comes while this timer runs is dropped.


func _notification(what: int) -> void:
	if what != NOTIFICATION_WM_GO_BACK_REQUEST:
		return
	if is_stopped():
		_send(true)
		_send(false)
	start()


func _send(pressed: bool) -> void:
	var event := InputEventAction.new()
	event.action = Presses.ANDROID_BACK
	event.pressed = pressed
	Input.parse_input_event(event)
