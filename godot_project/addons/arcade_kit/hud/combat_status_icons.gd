@tool
@icon("../icons/CombatStatusIcons.svg")
class_name CombatStatusIcons
extends HBoxContainer
## A row that shows the icon of each status of a [CombatStats].
##
## A status with several stacks also shows their number. A status without an icon is not shown.
## [br][br]
## Under a [Node2D] or a [Node3D], it follows that node and stays upright. Its position is then an
## offset in pixels from that node.

const _ADVICE := preload("../support/advice.gd")
const _LAYOUT := preload("../support/layout.gd")
const _OVERHEAD := preload("../support/overhead.gd")
const _SOURCE_LINK := preload("../support/source_link.gd")
# Marks its icons, so that a duplicate of the row does not keep them.
const _MADE := &"_status_icon"

## The stats whose statuses are shown. If empty, the [CombatStats] of the creature that this node
## belongs to is used.
@export var stats: CombatStats:
	get:
		return _stats_link.source
	set(value):
		_stats_link.source = value
## The size of each icon, in pixels. If zero, each icon has the size of its texture.
@export_custom(PROPERTY_HINT_NONE, "suffix:px") var icon_size := Vector2.ZERO:
	set(value):
		icon_size = value
		_show_statuses()
## The theme type variation of the label that shows the number of stacks.
@export var stacks_variation := &"HudLabel"
## Under a [Node3D], the height above that node of the point that the position is measured from.
@export_range(0, 10, 0.01, "or_greater", "suffix:m") var height := 0.0

var _stats_link := _SOURCE_LINK.new(
	self, {&"status_changed": _show_statuses.unbind(2)}, _show_statuses, CombatStats._find_for
)
# Most changes of status leave the icons as they are. Null until they are first made.
var _shown: Variant


func _notification(what: int) -> void:
	_stats_link.notice(what)
	match what:
		NOTIFICATION_ENTER_TREE:
			_LAYOUT.never_mirror_over_target(self)
		NOTIFICATION_POST_ENTER_TREE:
			_OVERHEAD.attach(self)
			_show_statuses()


func _validate_property(property: Dictionary) -> void:
	_stats_link.store_only_if_set(property, &"stats")


func _get_configuration_warnings() -> PackedStringArray:
	return _ADVICE.on_source(self, "stats", "CombatStats", _stats_link.can_find())


func _show_statuses() -> void:
	if not _stats_link.is_live():
		return
	var wanted := _list_icons()
	if wanted == _shown:
		return
	_shown = wanted
	for child: Node in get_children():
		if child.has_meta(_MADE):
			child.free()
	for icon: Array in wanted:
		add_child(_make_icon(icon[0], icon[1]))


# Each as its texture, its stacks and its size.
func _list_icons() -> Array[Array]:
	var icons: Array[Array] = []
	for status: CombatStatus in stats.get_statuses() if stats else []:
		if status.icon:
			icons.append([status.icon, stats.get_stacks(status.id), icon_size])
	return icons


func _make_icon(texture: Texture2D, stacks: int) -> TextureRect:
	var icon := TextureRect.new()
	icon.set_meta(_MADE, true)
	icon.texture = texture
	icon.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
	icon.stretch_mode = TextureRect.STRETCH_KEEP_ASPECT_CENTERED
	icon.custom_minimum_size = icon_size if icon_size else texture.get_size()
	icon.mouse_filter = MOUSE_FILTER_IGNORE
	if stacks > 1:
		icon.add_child(_make_count(stacks))
	return icon


func _make_count(stacks: int) -> Label:
	var count := Label.new()
	count.text = str(stacks)
	count.theme_type_variation = stacks_variation
	count.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	# Centred near the icon's lower corner.
	for side: Side in [SIDE_RIGHT, SIDE_BOTTOM, SIDE_LEFT, SIDE_TOP]:
		count.set_anchor(side, 0.85, true)
	count.grow_horizontal = GROW_DIRECTION_BOTH
	count.grow_vertical = GROW_DIRECTION_BOTH
	return count
