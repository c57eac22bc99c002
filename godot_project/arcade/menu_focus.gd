class_name MenuFocus
extends RefCounted
## Keeps the keyboard and gamepad inside a column of buttons that lies over another screen.


static func confine(buttons: Array[Button]) -> void:
	for index: int in buttons.size():
		var button := buttons[index]
		button.focus_previous = buttons[index - 1].get_path()
		button.focus_next = buttons[(index + 1) % buttons.size()].get_path()
		button.focus_neighbor_top = button.focus_previous
		button.focus_neighbor_bottom = button.focus_next
		button.focus_neighbor_left = ^"."
		button.focus_neighbor_right = ^"."
