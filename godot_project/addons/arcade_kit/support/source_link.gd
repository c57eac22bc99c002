extends RefCounted
## Ties a widget to the node that it shows, which may be replaced, cleared or freed at any time.
##
## It listens only while the widget is in a running game's tree. So a widget can be set up on a
## thread, and one that waits in a pool costs nothing.

## Null once it is freed.
var source: Node:
	get:
		return source if is_instance_valid(source) else null
	set(value):
		_stop_listening()
		source = value
		was_set = was_set or value != null
		_widget.update_configuration_warnings()
		_start_listening()
		_tell_replaced()
## Whether it ever had a source. Until then, a widget looks as its scene made it.
var was_set := false

var _widget: Node
var _handlers: Dictionary[StringName, Callable]
var _on_replaced: Callable
var _listening := false


## The handlers go by the names of the source's signals.
func _init(
	widget: Node, handlers: Dictionary[StringName, Callable], on_replaced := Callable()
) -> void:
	_widget = widget
	_handlers = handlers
	_on_replaced = on_replaced
	widget.tree_entered.connect(_start_listening)
	widget.tree_exiting.connect(_stop_listening)


## Whether the widget is in the tree of a running game, and so may read its source.
func is_live() -> bool:
	return _widget.is_inside_tree() and not Engine.is_editor_hint()


func _start_listening() -> void:
	if _listening or source == null or not is_live():
		return
	_listening = true
	for signal_name: StringName in _handlers:
		source.connect(signal_name, _handlers[signal_name])
	# No signal says that a node is freed, but it leaves the tree just before.
	source.tree_exited.connect(_notice_if_freed, CONNECT_DEFERRED)


func _stop_listening() -> void:
	if _listening and source:
		for signal_name: StringName in _handlers:
			source.disconnect(signal_name, _handlers[signal_name])
		source.tree_exited.disconnect(_notice_if_freed)
	_listening = false


func _notice_if_freed() -> void:
	if source == null:
		_tell_replaced()


func _tell_replaced() -> void:
	if _on_replaced.is_valid() and is_live():
		_on_replaced.call()
