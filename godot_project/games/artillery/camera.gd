extends Camera2D
## Frames both tanks while one aims, and then the shot with its target.

## Kept clear around what is framed, in pixels of the screen, for the HUD and the touch buttons.
const SIDE_MARGIN := 80.0
const TOP_MARGIN := 100.0
const BOTTOM_MARGIN := 130.0
## How far below the middle of the screen a tank stands in a close look.
const CLOSE_DROP := 44.0
## From a tank's foot to below its health bar.
const FOOTING := 40.0

## It keeps what is aimed at clear of this HUD's panels.
@export var hud: ArtilleryHud
@export_range(0.3, 1, 0.05, "suffix:x") var furthest_zoom := 0.6
@export_range(1, 3, 0.05, "suffix:x") var aiming_zoom := 1.25
@export_range(1, 3, 0.05, "suffix:x") var closest_zoom := 1.6
## How quickly it gets to a new view.
@export_range(1, 20, 0.5, "suffix:1/s") var easing := 4.5

var _wanted_place := Vector2.ZERO
var _wanted_zoom := 1.0
## While it looks closely at something, only a shot takes it away.
var _held_seconds := 0.0


func _ready() -> void:
	_wanted_place = position


func _physics_process(delta: float) -> void:
	_held_seconds = maxf(_held_seconds - delta, 0.0)
	_approach(1.0 - exp(-easing * delta))


func survey(subject: Rect2) -> void:
	if _held_seconds == 0.0:
		var free := hud.free_span()
		var below := get_viewport_rect().size.y - free.y + FOOTING
		_frame(subject, aiming_zoom, free.x, maxf(below, BOTTOM_MARGIN))


## If the target does not fit beside the shells, it keeps the shells.
func follow(shells: PackedVector2Array, target: Vector2) -> void:
	if shells.is_empty():
		return
	_held_seconds = 0.0
	var flight := Rect2(shells[0], Vector2.ZERO)
	for shell: Vector2 in shells:
		flight = flight.expand(shell)
	_frame(flight.expand(target), _closest(), TOP_MARGIN, BOTTOM_MARGIN)
	var reach := (get_viewport_rect().size / 2.0 - Vector2.ONE * TOP_MARGIN) / _wanted_zoom
	_wanted_place = _wanted_place.clamp(flight.end - reach, flight.position + reach)


func look_closely(place: Vector2, seconds: float, closeness := closest_zoom) -> void:
	if Settings.is_on("reduce_shake"):
		return
	_held_seconds = seconds
	_wanted_zoom = closeness
	_wanted_place = place + Vector2.UP * CLOSE_DROP / closeness


## Jumps to the view that it is heading for.
func cut() -> void:
	_approach(1.0)
	reset_physics_interpolation()


func _closest() -> float:
	return 1.0 if Settings.is_on("reduce_shake") else closest_zoom


## The lowest point sits on the bottom margin, which leaves the rest of the screen to the sky.
func _frame(subject: Rect2, most_zoom: float, top: float, bottom: float) -> void:
	var screen := get_viewport_rect().size
	var room := screen - Vector2(2.0 * SIDE_MARGIN, top + bottom)
	var fit := room / subject.size.max(Vector2.ONE)
	_wanted_zoom = clampf(minf(fit.x, fit.y), furthest_zoom, most_zoom)
	var above := (screen.y / 2.0 - bottom) / _wanted_zoom
	_wanted_place = Vector2(subject.get_center().x, subject.end.y - above)


func _approach(share: float) -> void:
	position = position.lerp(_wanted_place, share)
	zoom = zoom.lerp(Vector2.ONE * _wanted_zoom, share)
