extends Node
## Keeps a new screen from lighting a button that the mouse is not on.
##
## The engine looks under the mouse before containers have placed their children, while all are in
## the top left corner. A mouse that has never moved, as on a phone, is there too.


func _ready() -> void:
	get_tree().scene_changed.connect(_refresh)


func _refresh() -> void:
	await get_tree().process_frame
	get_viewport().update_mouse_cursor_state()
