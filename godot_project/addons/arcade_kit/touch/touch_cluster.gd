class_name TouchCluster
extends Control
## Touch controls that belong together in one corner, and follow the player's preferences.

const GROUP := &"touch_clusters"

static var _size := 1.0
static var _opacity := 1.0
static var _left_handed := false

var _mirrored := false


## Sets the size, opacity and side of every cluster, now and later.
static func configure(size_factor: float, opacity: float, left_handed: bool) -> void:
	_size = size_factor
	_opacity = opacity
	_left_handed = left_handed
	(Engine.get_main_loop() as SceneTree).call_group(GROUP, &"_arrange")


func _ready() -> void:
	add_to_group(GROUP)
	_arrange()


func _arrange() -> void:
	if _mirrored != _left_handed:
		_mirrored = _left_handed
		var anchors := Vector2(1.0 - anchor_right, 1.0 - anchor_left)
		var offsets := Vector2(-offset_right, -offset_left)
		set_anchor_and_offset(SIDE_LEFT, anchors.x, offsets.x, true)
		set_anchor_and_offset(SIDE_RIGHT, anchors.y, offsets.y, true)
	pivot_offset = size * Vector2(anchor_left, anchor_top)
	scale = Vector2.ONE * _size
	modulate.a = _opacity
