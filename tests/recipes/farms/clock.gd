extends GameClock


func _ready() -> void:
	minute_passed.connect(_show_time)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_accept"):
		advance_to(6, 0)


func _show_time() -> void:
	($Label as Label).text = "Day %d, %s" % [day + 1, get_time_text()]
