@tool
extends ProgressBar
## The bar behind [CombatHealthBar] and [CombatPoolBar].
##
## Each has its own [code]hides_when_full[/code], since their defaults differ.

const _ADVICE := preload("advice.gd")
const _LAYOUT := preload("layout.gd")
const _OVERHEAD := preload("overhead.gd")
const _SOURCE_LINK := preload("source_link.gd")

## Under a [Node3D], how far above it the position counts from.
@export_range(0, 10, 0.01, "or_greater", "suffix:m") var height := 0.0

var _source_link: _SOURCE_LINK
var _source_property: String
var _source_class: String
var _was_hiding := false


func _notification(what: int) -> void:
	_source_link.notice(what)
	match what:
		NOTIFICATION_ENTER_TREE:
			_LAYOUT.never_mirror_over_target(self)
			_LAYOUT.make_thin(self)
		NOTIFICATION_POST_ENTER_TREE:
			_OVERHEAD.attach(self)
			_refresh_bar()


func _validate_property(property: Dictionary) -> void:
	_source_link.store_only_if_set(property, _source_property)


func _get_configuration_warnings() -> PackedStringArray:
	return _ADVICE.on_source(self, _source_property, _source_class, _source_link.can_find())


## For the first value of a variable, since a script that extends a bar may replace its _init.
func _link_source(
	property: String, type: String, finder: Callable, handlers: Dictionary[StringName, Callable]
) -> _SOURCE_LINK:
	_source_property = property
	_source_class = type
	_source_link = _SOURCE_LINK.new(self, handlers, _refresh_bar, finder)
	return _source_link


## Sets the range from the source. Returns whether the bar shows even if it hides when full.
func _show_source() -> bool:
	return false


func _refresh_bar() -> void:
	var hides: bool = get(&"hides_when_full")
	var stops_hiding := _was_hiding and not hides
	_was_hiding = hides
	if not _source_link.is_live():
		return
	if stops_hiding:
		show()
	if _source_link.was_set:
		var is_wanted := _source_link.source != null and _show_source()
		if hides:
			visible = is_wanted
