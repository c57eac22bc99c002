extends Node
## Keeps a widget upright over its parent: a [Node2D] that turns or flips, or a [Node3D].
##
## The widget's own position counts in pixels from there. It works only while the widget shows.

const _OUT_OF_SIGHT := Vector2(-65536, -65536)
# After the cameras have moved.
const _PRIORITY := 1000

var _widget: Control
var _correction := Transform2D.IDENTITY
var _rest := Transform2D.IDENTITY
var _placed := Transform2D.IDENTITY


## Call it as the widget enters the tree. The widget needs a property "height".
static func attach(widget: Control) -> void:
	if Engine.is_editor_hint() or widget.has_node(^"Overhead"):
		return
	if widget.get_parent() is Node2D or is_3d(widget.get_parent()):
		var follower := new()
		follower.name = &"Overhead"
		widget.add_child(follower, false, Node.INTERNAL_MODE_BACK)


# The 3D classes go unnamed here, so that this compiles in an engine built without them.
static func is_3d(node: Node) -> bool:
	return node.is_class("Node3D")


## Where on its canvas the camera sees a point above a widget's 3D parent, or Vector2.INF.
static func project(widget: CanvasItem, height: float) -> Vector2:
	var target := widget.get_parent()
	var camera: Node = widget.get_viewport().call(&"get_camera_3d")
	var point: Vector3 = target.get(&"global_position") + Vector3.UP * height
	if camera == null or camera.call(&"is_position_behind", point):
		return Vector2.INF
	var on_screen: Vector2 = camera.call(&"unproject_position", point)
	return widget.get_canvas_transform().affine_inverse() * on_screen


func _ready() -> void:
	_widget = get_parent()
	process_priority = _PRIORITY
	# A camera may move during a pause.
	process_mode = PROCESS_MODE_ALWAYS
	_widget.visibility_changed.connect(_wake)
	_wake()


func _exit_tree() -> void:
	_correct(Transform2D.IDENTITY)


func _process(_delta: float) -> void:
	var target := _widget.get_parent()
	if target is Node2D:
		var turn := (target as Node2D).global_transform
		if turn.determinant() != 0.0:
			_correct(Transform2D(turn.x, turn.y, Vector2.ZERO).orthonormalized().affine_inverse())
	elif is_3d(target):
		var seen_at := project(_widget, _widget.get(&"height"))
		var is_seen: bool = seen_at.is_finite() and target.call(&"is_visible_in_tree")
		_correct(Transform2D(0.0, seen_at.round() if is_seen else _OUT_OF_SIGHT))


func _wake() -> void:
	set_process(_widget.is_visible_in_tree())
	if is_processing():
		_process(0.0)


func _correct(correction: Transform2D) -> void:
	if correction == _correction:
		return
	# A script may have moved it since.
	if _placement() != _placed:
		_rest = _correction.affine_inverse() * _placement()
	_correction = correction
	var wanted := correction * _rest
	_widget.position = wanted.origin
	_widget.rotation = wanted.get_rotation()
	_widget.scale = wanted.get_scale()
	_placed = _placement()


func _placement() -> Transform2D:
	return Transform2D(_widget.rotation, _widget.scale, 0.0, _widget.position)
