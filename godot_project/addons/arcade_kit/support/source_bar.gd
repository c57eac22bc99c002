extends "source_link.gd"
## All that [CombatHealthBar] and [CombatPoolBar] do, except to read their source.
##
## They hold it and do not extend it, since Create Node leaves out a class whose base has no name.

const _LAYOUT := preload("layout.gd")
const _OVERHEAD := preload("overhead.gd")
const _SLIVER_BAR := preload("sliver_bar.gd")

var _show_source: Callable
var _was_hiding := false


## [param show_source] sets the bar's range, and returns false if a bar that hides when full should.
func _init(
	bar: ProgressBar, changed: StringName, arguments: int, show_source: Callable, finder: Callable
) -> void:
	super(bar, {changed: refresh.unbind(arguments)}, refresh, finder)
	_show_source = show_source


func notice(what: int) -> void:
	super(what)
	match what:
		Node.NOTIFICATION_ENTER_TREE:
			_LAYOUT.never_mirror_over_target(_widget)
			_LAYOUT.make_thin(_widget)
		Node.NOTIFICATION_POST_ENTER_TREE:
			_OVERHEAD.attach(_widget)
			refresh()
		CanvasItem.NOTIFICATION_DRAW:
			_SLIVER_BAR.draw_on(_widget)


func refresh() -> void:
	var hides: bool = _widget.get(&"hides_when_full")
	if _was_hiding and not hides and is_live():
		(_widget as Control).show()
	_was_hiding = hides
	if was_set and is_live():
		var is_wanted: bool = source != null and _show_source.call()
		if hides:
			(_widget as Control).visible = is_wanted
