extends Prompt
## Speeds up what the player only watches once he taps or holds Fire, and says so.

const Controls := preload("controls.gd")

@export var duel: ArtilleryMatch
@export var controls: Controls
## Nothing is hurried while one of these shows.
@export var screens: Array[CanvasLayer] = []
@export_range(1, 8, 0.5, "suffix:x") var speed := 6.0
## The speed of a rival's turn when it is not hurried.
@export_range(1, 8, 0.1, "suffix:x") var rival_speed := 2.0
## So that the press which fires a shot does not also hurry it.
@export_range(0, 2, 0.05, "suffix:s") var least_seconds := 0.3

var _watched := 0.0
var _is_hurried := false


func _ready() -> void:
	super()
	Slots.drop_empty(self, [&"screens"])


func _physics_process(delta: float) -> void:
	if _is_watching():
		_watched += delta
	else:
		begin_again()
	var can_hurry := _watched > least_seconds
	if can_hurry and Input.is_action_pressed(&"tank_fire"):
		_is_hurried = true
	visible = can_hurry and not _is_hurried
	Feel.hurry = speed if _is_hurried else _usual_speed()


func _input(event: InputEvent) -> void:
	if visible and (Presses.chooses(event) or event.is_action_pressed(&"tank_fire")):
		_is_hurried = true


## For a moment that deserves a look, such as the end of a round.
func begin_again() -> void:
	_watched = 0.0
	_is_hurried = false


func _is_watching() -> bool:
	var is_shown := func(screen: CanvasLayer) -> bool: return screen.visible
	return duel.phase != "ready" and not controls.is_players_turn() and not screens.any(is_shown)


func _usual_speed() -> float:
	var is_rivals_turn := duel.turn == 1 and not controls.is_right_tank_played
	return rival_speed if is_rivals_turn and duel.phase in ["aiming", "flying"] else 1.0
