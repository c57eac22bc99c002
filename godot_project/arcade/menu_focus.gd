class_name MenuFocus
extends RefCounted
## Leads the keyboard and gamepad through buttons, where the engine would pick the nearest.


## Keeps them inside a column that lies over another screen.
static func confine(buttons: Array[Button]) -> void:
	for index: int in buttons.size():
		var button := buttons[index]
		button.focus_previous = buttons[index - 1].get_path()
		button.focus_next = buttons[(index + 1) % buttons.size()].get_path()
		button.focus_neighbor_top = button.focus_previous
		button.focus_neighbor_bottom = button.focus_next
		button.focus_neighbor_left = ^"."
		button.focus_neighbor_right = ^"."


## Left and Right go along a row, and stop at its ends.
static func line_up(row: Array[Control]) -> void:
	for index: int in row.size():
		row[index].focus_neighbor_left = row[maxi(index - 1, 0)].get_path()
		row[index].focus_neighbor_right = row[mini(index + 1, row.size() - 1)].get_path()
