extends Node
## Hurries the day along while the gardener stands off the beds and holds the key for work.

@export var planter: Planter
@export var clock: GameClock
## Until the hurry begins.
@export_range(0, 5, 0.1, "suffix:s") var delay := 0.6
@export_range(1, 60, 1, "suffix:x") var hurry := 12.0

var _held := 0.0


func _physics_process(delta: float) -> void:
	_held = _held + delta if _is_resting() else 0.0
	if _held > delay:
		clock.advance(delta * (hurry - 1.0))
		planter.gardener.say(tr("Resting..."))


func _is_resting() -> bool:
	if not Input.is_action_pressed(&"garden_use") or planter.season.phase != "day":
		return false
	var gardener := planter.gardener
	var is_in_bed := planter.is_soil(planter.cell_at(gardener.global_position))
	return not is_in_bed and gardener.velocity == Vector2.ZERO
