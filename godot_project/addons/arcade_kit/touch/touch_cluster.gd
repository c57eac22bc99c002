@tool
@icon("../icons/TouchCluster.svg")
class_name TouchCluster
extends Control
## Groups the touch controls in one corner of the screen, so that players can set their size,
## opacity and side.
##
## Add the controls as its children, and call [method configure] with the player's settings. A
## right-to-left language does not mirror the cluster or its children, unless you set
## [member Control.layout_direction].

## The name of the group that every cluster is in while the game runs.
const GROUP := &"touch_clusters"

const _ADVICE := preload("../support/advice.gd")
const _GROUPS := preload("../support/groups.gd")
const _LAYOUT := preload("../support/layout.gd")

static var _size := 1.0
static var _opacity := 1.0
static var _left_handed := false

# Stored, so that a duplicate knows which side its anchors are for.
@export_storage var _mirrored := false


## Sets the scale, opacity and side of every cluster, including those that are created later. If
## [param left_handed] is [code]true[/code], each cluster moves to the opposite side of the screen.
static func configure(size_factor: float, opacity: float, left_handed: bool) -> void:
	_size = size_factor
	_opacity = opacity
	_left_handed = left_handed
	_GROUPS.tell(GROUP, &"_arrange")


func _init() -> void:
	add_to_group(&"not_saved")
	_LAYOUT.never_mirror(self)


func _notification(what: int) -> void:
	if Engine.is_editor_hint():
		if what == NOTIFICATION_CHILD_ORDER_CHANGED:
			update_configuration_warnings()
		return
	match what:
		NOTIFICATION_ENTER_TREE:
			_LAYOUT.never_mirror(self)
			add_to_group(GROUP)
		NOTIFICATION_POST_ENTER_TREE:
			_arrange()
		NOTIFICATION_RESIZED:
			_pivot_on_corner()


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := _ADVICE.on_container(self) + _ADVICE.on_mouse_filter(self)
	warnings += _ADVICE.on_unset(
		self, get_child_count() == 0, "It is empty. Add a TouchButton or a TouchPad under it."
	)
	return warnings


func _arrange() -> void:
	if _mirrored != _left_handed:
		_mirrored = _left_handed
		var anchors := Vector2(1.0 - anchor_right, 1.0 - anchor_left)
		var offsets := Vector2(-offset_right, -offset_left)
		set_anchor_and_offset(SIDE_LEFT, anchors.x, offsets.x, true)
		set_anchor_and_offset(SIDE_RIGHT, anchors.y, offsets.y, true)
	_pivot_on_corner()
	scale = Vector2.ONE * _size
	modulate.a = _opacity


func _pivot_on_corner() -> void:
	pivot_offset = size * Vector2(anchor_left, anchor_top)
