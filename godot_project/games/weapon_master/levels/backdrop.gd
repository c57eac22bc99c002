extends Node2D
## Keeps the distant pictures standing on the floor, and filling the view, in a window of any shape.

const Slots := preload("res://arcade/slots.gd")
## How far a picture reaches above the bottom of the view, in the window that it was drawn for.
const REACH := 510.0

## Each has one Sprite2D.
@export var layers: Array[Parallax2D] = []


func _ready() -> void:
	Slots.drop_empty(self, [&"layers"])
	get_viewport().size_changed.connect(_fit)
	_fit.call_deferred()


func _fit() -> void:
	var camera := get_viewport().get_camera_2d() if is_inside_tree() else null
	if camera == null:
		return
	var height := get_viewport_rect().size.y
	var usual_height: float = ProjectSettings.get_setting("display/window/size/viewport_height")
	# A Parallax2D measures from the camera's centre, less half of the unzoomed screen.
	var rise := (height - usual_height) * (1.0 + 1.0 / camera.zoom.y) / 2.0
	var growth := maxf(height / camera.zoom.y / REACH, 1.0)
	for layer: Parallax2D in layers:
		var picture: Sprite2D = layer.get_child(0)
		picture.scale = Vector2.ONE * growth
		layer.repeat_size.x = picture.texture.get_width() * picture.scale.x
		layer.scroll_offset.y = rise * (1.0 - layer.scroll_scale.y) - (growth - 1.0) * REACH
