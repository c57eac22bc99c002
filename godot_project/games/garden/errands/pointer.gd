extends Node2D
## Turns a finger or the mouse into errands. It is also the cursor on the tile that they are over.
##
## A stroke marks every tile that it crosses. Guards are dear, so it places only one, at its end.

enum Stroke { NONE, WORK, GUARD }

const Errands := preload("errands.gd")
const MOUSE := -1
## Between the points of a stroke that are tried, so that a quick one misses no tile.
const STEP := 8.0

@export var errands: Errands
## A press this near to a raider's body is meant for it.
@export_range(0, 100, 1, "suffix:px") var raider_reach := 28.0
## From a raider's feet to its body.
@export var raider_body := Vector2(0, -16)
@export var mark_sound: AudioStream

var _stroke := Stroke.NONE
var _finger := MOUSE
var _is_lifted := false
var _last := Vector2.ZERO
var _crossed: Dictionary[Vector2i, bool] = {}

@onready var _planter := errands.planter


func _ready() -> void:
	_planter.gardener.steered.connect(hide)


# This also hears what the HUD takes, such as a stroke that ends over it.
func _input(event: InputEvent) -> void:
	if _is_lifted:
		_end_stroke()
	if event is InputEventMouseMotion and _stroke == Stroke.NONE:
		hide()
	elif _is_button(event) and not event.is_pressed() and _finger_of(event) == _finger:
		_is_lifted = true
		hide()


func _unhandled_input(event: InputEvent) -> void:
	var is_move := event is InputEventScreenDrag or event is InputEventMouseMotion
	if event.device == InputEvent.DEVICE_ID_EMULATION or not (is_move or _is_button(event)):
		return
	var on_screen: Vector2 = event.get(&"position")
	var place := get_canvas_transform().affine_inverse() * on_screen
	if event.is_pressed():
		_finger = _finger_of(event)
		_press(place)
	elif _finger_of(event) == _finger and _stroke != Stroke.NONE:
		_drag(place)
		if not is_move:
			_lift(place, event.is_canceled())
	elif event is InputEventMouseMotion:
		_point_at(place)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PAUSED:
		_end_stroke()


func _is_button(event: InputEvent) -> bool:
	if event.device == InputEvent.DEVICE_ID_EMULATION:
		return false
	var click := event as InputEventMouseButton
	return (
		event is InputEventScreenTouch or click != null and click.button_index == MOUSE_BUTTON_LEFT
	)


func _finger_of(event: InputEvent) -> int:
	return MOUSE if event is InputEventMouse else event.get(&"index")


func _press(place: Vector2) -> void:
	_stroke = Stroke.NONE
	if _planter.is_guarding():
		return
	var animal := _raider_at(place)
	if animal:
		errands.run_at(animal)
		Sound.play(mark_sound)
		return
	var cell := _planter.cell_at(place)
	var task := _planter.task_at(cell, _planter.selected)
	_stroke = Stroke.GUARD if _is_guard_work(task) else Stroke.WORK
	_last = place
	_crossed = {cell: true}
	if _stroke == Stroke.GUARD:
		_point_at(place)
	elif task != Planter.Task.NONE:
		_mark(cell)
	else:
		_planter.explain(cell)
		# A slip onto a growing plant does not throw the queue away.
		if not (_planter.is_soil(cell) and errands.has_work()):
			errands.walk_to(place)
			Sound.play(mark_sound)


func _drag(place: Vector2) -> void:
	if _stroke == Stroke.GUARD:
		_point_at(place)
		return
	var steps := ceili(_last.distance_to(place) / STEP)
	for step: int in steps:
		_cross(_planter.cell_at(_last.lerp(place, (step + 1.0) / steps)))
	_last = place


func _lift(place: Vector2, is_canceled: bool) -> void:
	if _stroke == Stroke.GUARD and not is_canceled:
		_mark(_planter.cell_at(place))
	_end_stroke()


func _cross(cell: Vector2i) -> void:
	if _crossed.has(cell):
		return
	_crossed[cell] = true
	var task := _planter.task_at(cell, _planter.selected)
	if task != Planter.Task.NONE and not _is_guard_work(task):
		_mark(cell)


func _mark(cell: Vector2i) -> void:
	if errands.add(cell):
		Sound.play(mark_sound, 0.1)


func _point_at(place: Vector2) -> void:
	var cell := _planter.cell_at(place)
	global_position = _planter.place_of(cell)
	visible = _planter.is_soil(cell)


func _end_stroke() -> void:
	hide()
	_stroke = Stroke.NONE
	_is_lifted = false


func _is_guard_work(task: Planter.Task) -> bool:
	return _planter.has_guard_selected() and task in [Planter.Task.PLANT, Planter.Task.REPLACE]


func _raider_at(place: Vector2) -> GardenAnimal:
	var nearest: GardenAnimal
	var least := INF
	for animal: GardenAnimal in get_tree().get_nodes_in_group(&"animals"):
		# A boss is twice the size of the others.
		var size := 2.0 if animal.raider and animal.raider.is_boss else 1.0
		var distance := place.distance_to(animal.global_position + raider_body * size) / size
		if distance < minf(least, raider_reach):
			nearest = animal
			least = distance
	return nearest
