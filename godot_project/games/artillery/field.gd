extends Node2D
## Draws an ArtilleryMatch: its ground, tanks, shells and blasts.

## From the match's field, 1920 wide, to this scene's 800.
const SCALE := 800.0 / 1920.0
const SIZE := Vector2(1920, 1080) * SCALE

@export var duel: ArtilleryMatch
@export var tanks: Array[Tank] = []
@export var shell_scene: PackedScene
@export var blast_scene: PackedScene
@export var split_sound: AudioStream

var _fired: ArtilleryShell
var _flying := 0
var _to_scene := Transform2D().scaled(Vector2.ONE * SCALE)

@onready var _camera: Camera2D = %Camera
@onready var _shells: Node2D = %Shells


func _ready() -> void:
	get_viewport().size_changed.connect(_frame_field)
	_frame_field()


func _process(delta: float) -> void:
	(%Clouds as Sprite2D).region_rect.position.x -= duel.wind * delta * 0.4


func _physics_process(_delta: float) -> void:
	var places := _to_scene * duel.get_shell_positions()
	var velocities := duel.get_shell_velocities()
	while _shells.get_child_count() < places.size():
		_shells.add_child(shell_scene.instantiate())
	var top := SIZE.y - get_viewport_rect().size.y / _camera.zoom.y
	for shell: Node2D in _shells.get_children():
		shell.visible = shell.get_index() < places.size()
		if shell.visible:
			_show_shell(shell, places[shell.get_index()], velocities[shell.get_index()], top)
	# When a shell comes or goes, each node may stand for another shell than before.
	if places.size() != _flying:
		_flying = places.size()
		_shells.reset_physics_interpolation()
	if places:
		_show_trace(duel.turn)


## The whole width always shows, and the ground stays at the bottom.
func _frame_field() -> void:
	var screen := get_viewport_rect().size
	_camera.zoom = Vector2.ONE * screen.x / SIZE.x
	_camera.position = Vector2(SIZE.x / 2.0, SIZE.y - screen.y / _camera.zoom.y / 2.0)


func _show_shell(shell: Node2D, place: Vector2, velocity: Vector2, top: float) -> void:
	var body: Sprite2D = shell.get_node("Body")
	var marker: Node2D = shell.get_node("Marker")
	shell.position = place
	body.texture = _fired.texture
	body.rotation = velocity.angle()
	marker.visible = place.y < top
	marker.global_position.y = top + 14.0


func _show_trace(side: int) -> void:
	(%Trace as Line2D).points = _to_scene * duel.get_trace(side)


func _show_ground() -> void:
	var surface := _to_scene * duel.get_terrain()
	(%Turf as Line2D).points = surface
	var edges := [
		Vector2(SIZE.x + 20.0, surface[-1].y),
		SIZE + Vector2(20, 20),
		Vector2(-20.0, SIZE.y + 20.0),
		Vector2(-20.0, surface[0].y),
	]
	(%Soil as Polygon2D).polygon = surface + PackedVector2Array(edges)


func _on_round_started() -> void:
	_show_ground()
	for side: int in tanks.size():
		tanks[side].position = duel.get_tank_position(side) * SCALE
		tanks[side].reset_physics_interpolation()


func _on_turn_started(side: int) -> void:
	tanks[side].show_turn(true)
	_show_trace(side)


func _on_fired(side: int, shell: int) -> void:
	_fired = duel.get_shell(shell)
	tanks[side].fire()


func _on_shell_split() -> void:
	Sound.play(split_sound)


func _on_exploded(place: Vector2, crater_radius: float) -> void:
	_show_ground()
	Sound.play(_fired.blast_sound, 0.1)
	Feel.impact(crater_radius / 8.0)
	Feel.spawn(blast_scene, _shells, place * SCALE).scale *= clampf(crater_radius / 50.0, 0.6, 2.0)


func _on_tank_fell(side: int, _distance: float) -> void:
	var fall := create_tween().set_trans(Tween.TRANS_BOUNCE).set_ease(Tween.EASE_OUT)
	fall.set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	fall.tween_property(tanks[side], "position", duel.get_tank_position(side) * SCALE, 0.5)
