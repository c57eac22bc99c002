extends "key_scroll.gd"
## As tall as its content, until its page would not fit on the screen: then it scrolls.
##
## The page is the child of a CenterContainer. Several of these may stand side by side in it.

var _page: Control = self


func _ready() -> void:
	super()
	while _page.get_parent() is not CenterContainer:
		_page = _page.get_parent()
	get_viewport().size_changed.connect(_fit, CONNECT_DEFERRED)
	_page.minimum_size_changed.connect(_fit, CONNECT_DEFERRED)
	_content.minimum_size_changed.connect(_fit, CONNECT_DEFERRED)


func _fit() -> void:
	var row: Control = get_parent() if get_parent() is HBoxContainer else self
	var spare := _page.get_parent_control().get_parent_area_size().y - _height_of(_page)
	custom_minimum_size.y = clampf(_height_of(row) + spare, 0.0, _height_of(_content))
	# The engine misses a height that changes and changes back within a frame.
	(_page.get_parent() as Container).queue_sort()
	# Or it would cut a button's focus frame, and take a sliding tap for a drag.
	clip_contents = _height_of(_content) > custom_minimum_size.y
	mouse_filter = MOUSE_FILTER_PASS if clip_contents else MOUSE_FILTER_IGNORE


func _height_of(control: Control) -> float:
	return control.get_combined_minimum_size().y
