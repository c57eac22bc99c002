extends Button
## A button that shows during play. It names its key, and the mouse or any finger presses it.

## The action that does the same.
@export var action: StringName
# TRANSLATORS: A small button, shown during play.
@export var caption := ""


func _ready() -> void:
	Settings.controls_changed.connect(_refresh)
	_refresh()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready():
		_refresh()


## A button hears only the first finger, which in play is often on the stick.
func _input(event: InputEvent) -> void:
	var is_touch := event is InputEventScreenTouch
	var is_its_click := (
		event is InputEventMouseButton and event.device == InputEvent.DEVICE_ID_EMULATION
	)
	if not (is_touch or is_its_click) or not event.is_pressed() or not is_visible_in_tree():
		return
	if Rect2(Vector2.ZERO, size).has_point(make_input_local(event).get(&"position")):
		get_viewport().set_input_as_handled()
		if is_touch:
			pressed.emit()


func _refresh() -> void:
	if Settings.device == Bindings.Device.TOUCH:
		text = tr(caption)
	else:
		text = tr("%s (%s)") % [tr(caption), Bindings.describe(action, Settings.device)]
