extends RefCounted
## Layout that a widget needs however it was made. None of it happens in the editor, which would
## save it.


## Stops a right-to-left language from mirroring a control whose place means a direction in space.
## A control with a layout direction of its own keeps it.
##
## Call it from [code]_init[/code], since a position that is set earlier is stored mirrored, and on
## entering the tree, since a script that extends the widget may replace [code]_init[/code].
static func never_mirror(control: Control) -> void:
	if Engine.is_editor_hint():
		return
	if control.layout_direction == Control.LAYOUT_DIRECTION_INHERITED:
		control.layout_direction = Control.LAYOUT_DIRECTION_LTR


## Whether any anchor has left the top left corner, where a new control has them.
static func is_anchored(control: Control) -> bool:
	return control.anchor_right != 0.0 or control.anchor_bottom != 0.0


## Spreads a control over its parent, and lets clicks through to what it then covers.
static func fill_parent(control: Control) -> void:
	if Engine.is_editor_hint():
		return
	control.mouse_filter = Control.MOUSE_FILTER_IGNORE
	control.set_anchors_preset(Control.PRESET_FULL_RECT)
	for side: Side in [SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM]:
		control.set_offset(side, 0.0)
