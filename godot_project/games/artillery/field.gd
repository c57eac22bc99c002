extends Node2D
## Draws an ArtilleryMatch: its sky, ground, fires, tanks and blasts.

const Camera := preload("camera.gd")
const Scale := preload("scale.gd")
const Shells := preload("shells.gd")
const Slots := preload("res://arcade/slots.gd")
## The ground is drawn on this far past the field, for a camera that follows a wild shot.
const BEYOND := 2400.0
const FLAME_GAP := 16.0
const CLOUD_DRIFT := 0.2
const ENGINE_FRAMES := 12
## How high above its foot a tank's arrow can reach.
const ARROW_HEIGHT := 135.0
const SUMMIT_ROOM := 24.0
## How long the camera stays with a burst or a direct hit.
const LINGER_SECONDS := 0.9

@export var duel: ArtilleryMatch
@export var tanks: Array[Tank] = []
@export var direct_hit_scene: PackedScene
@export var flame_scene: PackedScene
@export var burn_sound: AudioStream
@export var drive_sound: AudioStream

var _surface := PackedVector2Array()
## The highest ground between the tanks.
var _summit := Vector2.ZERO
## Of the shot in flight: where it last burst, and the side that it struck directly, or -1.
var _last_burst := Vector2.ZERO
var _struck := -1

@onready var _camera: Camera = %Camera
@onready var _shells: Shells = %Shells


func _ready() -> void:
	Slots.drop_empty(self, [&"tanks"])


func _process(delta: float) -> void:
	(%Clouds as Sprite2D).region_rect.position.x -= duel.wind * delta * CLOUD_DRIFT


func _physics_process(delta: float) -> void:
	for side: int in tanks.size():
		tanks[side].follow(_place_of(side), duel.get_tank_tilt(side), delta)
	if duel.phase == "flying":
		_show_trace(duel.turn)
		_camera.follow(_above_ground(_shells.show_flights()), _place_of(1 - duel.turn))
	elif duel.phase == "aiming":
		_camera.survey(_aiming_area())


## Draws everything afresh, for a new round or a saved one.
func show_match() -> void:
	_show_landscape(duel.get_landscape())
	_show_ground()
	for side: int in tanks.size():
		tanks[side].stand(_place_of(side), duel.get_tank_tilt(side))
		tanks[side].show_turn(duel.phase == "aiming" and duel.turn == side)
	_shells.expect(duel.get_shell(tanks[duel.turn].shell))
	_show_last_shot(duel.turn)
	_camera.survey(_aiming_area())
	_camera.cut()


func look_at_tank(side: int, seconds: float) -> void:
	_camera.look_closely(_place_of(side), seconds)


func _place_of(side: int) -> Vector2:
	return duel.get_tank_position(side) * Scale.FACTOR


## Both tanks, their arrows and the hills between, down to where the last shot's line ends.
func _aiming_area() -> Rect2:
	var area := Rect2(_place_of(0), Vector2.ZERO).expand(_place_of(1))
	area = area.grow_side(SIDE_TOP, ARROW_HEIGHT)
	area = area.expand(_summit + Vector2.UP * SUMMIT_ROOM)
	var pennant: Node2D = %Pennant
	return (
		area.expand(Vector2(area.get_center().x, pennant.position.y)) if pennant.visible else area
	)


func _ground_at(x: float) -> Vector2:
	var index := mini(_surface.bsearch(Vector2(x, 0.0)), _surface.size() - 1)
	return Vector2(x, _surface[index].y)


## A falling shell is heading under the ground, where there is nothing to see.
func _above_ground(places: PackedVector2Array) -> PackedVector2Array:
	for index: int in places.size():
		places[index] = places[index].min(_ground_at(places[index].x))
	return places


func _show_landscape(landscape: ArtilleryLandscape) -> void:
	if landscape == null:
		return
	(%Sky as TextureRect).texture = landscape.sky
	(%Clouds as Sprite2D).texture = landscape.clouds
	(%Soil as Polygon2D).texture = landscape.soil
	(%Turf as Line2D).texture = landscape.turf


func _show_ground() -> void:
	_surface = Scale.TO_SCENE * duel.get_terrain()
	var left := _surface[0] + Vector2.LEFT * BEYOND
	var right := _surface[-1] + Vector2.RIGHT * BEYOND
	var outline := PackedVector2Array([left]) + _surface + PackedVector2Array([right])
	var depths := PackedVector2Array([Vector2(right.x, BEYOND), Vector2(left.x, BEYOND)])
	(%Turf as Line2D).points = outline
	(%Soil as Polygon2D).polygon = outline + depths
	_summit = _find_summit()
	_show_fires()


func _find_summit() -> Vector2:
	var summit := _place_of(0)
	for point: Vector2 in _surface.slice(_surface.bsearch(summit), _surface.bsearch(_place_of(1))):
		if point.y < summit.y:
			summit = point
	return summit


func _show_fires() -> void:
	for old: Node in %Flames.get_children():
		old.free()
	for span: Vector2 in Scale.TO_SCENE * duel.get_fires():
		for step: int in ceili((span.y - span.x) / FLAME_GAP):
			var flame: AnimatedSprite2D = flame_scene.instantiate()
			flame.position = _ground_at(span.x + (step + 0.5) * FLAME_GAP)
			flame.frame = step % flame.sprite_frames.get_frame_count(flame.animation)
			%Flames.add_child(flame, true)


func _show_trace(side: int) -> void:
	var points := Scale.TO_SCENE * duel.get_trace(side)
	(%Trace as Line2D).points = points
	(%TraceShadow as Line2D).points = points


func _show_last_shot(side: int) -> void:
	var landing := duel.get_landing(side)
	var pennant: Node2D = %Pennant
	_show_trace(side)
	pennant.visible = not landing.is_empty() and landing.verdict != "hit"
	if pennant.visible:
		pennant.position = _ground_at(landing.position.x * Scale.FACTOR)


func _linger() -> void:
	if _struck >= 0:
		_camera.look_closely(_place_of(_struck), LINGER_SECONDS)
	elif _shells.look.zoom > 1.0:
		_camera.look_closely(_last_burst, LINGER_SECONDS, _shells.look.zoom)


func _on_turn_started(side: int) -> void:
	tanks[side].show_turn(true)
	_show_last_shot(side)


func _on_fired(side: int, shell: int) -> void:
	tanks[side].shell = shell
	tanks[side].fire()
	_shells.expect(duel.get_shell(shell))
	Sound.play(_shells.look.launch_sound)
	_struck = -1
	(%Pennant as Node2D).hide()


func _on_exploded(place: Vector2) -> void:
	_last_burst = place * Scale.FACTOR
	_show_ground()
	_shells.burst(_last_burst)


func _on_tank_damaged(side: int, _amount: int, is_direct: bool) -> void:
	if is_direct and _struck != side:
		_struck = side
		tanks[side].jolt()
		Feel.spawn(direct_hit_scene, tanks[side], _place_of(side) - tanks[side].position)


func _on_phase_changed(phase: String) -> void:
	if phase == "settling":
		_shells.show_flights()
		_show_fires()
		# The phase changes before the last burst is reported.
		_linger.call_deferred()


func _on_tank_burned() -> void:
	Sound.play(burn_sound)


func _on_fuel_changed(fuel: float) -> void:
	if fuel < duel.fuel_per_turn and Engine.get_physics_frames() % ENGINE_FRAMES == 0:
		Sound.play(drive_sound, 0.05)
