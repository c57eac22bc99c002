extends "res://arcade/hurry.gd"
## Hurries a flight, a rival's turn and the end of a round.

const Controls := preload("controls.gd")

@export var duel: ArtilleryMatch
@export var controls: Controls
## Nothing is hurried while one of these shows.
@export var screens: Array[CanvasLayer] = []
## The speed of a rival's turn when it is not hurried.
@export_range(1, 8, 0.1, "suffix:x") var rival_speed := 2.0


func _ready() -> void:
	super()
	Slots.drop_empty(self, [&"screens"])


func _keys() -> Array[StringName]:
	return [&"tank_fire"]


func _is_watching() -> bool:
	var is_shown := func(screen: CanvasLayer) -> bool: return screen.visible
	return duel.phase != "ready" and not controls.is_players_turn() and not screens.any(is_shown)


func _usual_speed() -> float:
	var is_rivals_turn := duel.turn == 1 and not controls.is_right_tank_played
	return rival_speed if is_rivals_turn and duel.phase in ["aiming", "flying"] else 1.0
