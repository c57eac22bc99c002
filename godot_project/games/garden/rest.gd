extends Node
## The one button against waiting: rests until dusk, calls the next raid, fast-forwards the last
## raid, or rests until dawn.

signal offer_changed

## Each of these ends a rest.
const STIRRINGS: Array[StringName] = [
	&"garden_left", &"garden_right", &"garden_up", &"garden_down", &"garden_use"
]

@export var planter: Planter
@export var clock: GameClock
## How much faster time passes in a rest.
@export_range(1, 60, 1, "suffix:x") var hurry := 24.0
## How much faster the whole game runs while the gardener only watches a raid.
@export_range(1, 8, 1, "suffix:x") var watching_hurry := 4.0

## What [method accept] would do: "dusk", "raid", "watch", "dawn" or nothing.
var offer := "":
	set(value):
		if offer != value:
			offer = value
			is_resting = false
			offer_changed.emit()
var is_resting := false:
	set(value):
		if is_resting != value:
			is_resting = value
			Feel.hurry = watching_hurry if is_watching() else 1.0
			offer_changed.emit()


func _ready() -> void:
	var stats: CombatStats = planter.gardener.get_node(^"%CombatStats")
	# Or poison would kill him in a moment.
	stats.damaged.connect(func(..._hit: Array) -> void: is_resting = false)


func _physics_process(delta: float) -> void:
	offer = _find_offer()
	if Input.is_action_just_pressed(&"garden_call"):
		accept()
	elif is_resting and _is_stirring():
		is_resting = false
	if is_resting and not is_watching():
		_pass_time(delta * (hurry - 1.0))


func is_watching() -> bool:
	return is_resting and offer == "watch"


## During a rest, it ends that.
func accept() -> void:
	if offer == "raid":
		planter.season.call_raid()
		offer_changed.emit()
	elif offer:
		is_resting = not is_resting


func _find_offer() -> String:
	var season := planter.season
	var phase := season.phase
	if phase != "night":
		return "dusk" if phase == "day" else ""
	if season.get_next_raider():
		return "raid"
	for animal: GardenAnimal in get_tree().get_nodes_in_group(&"animals"):
		if animal.is_a_threat():
			return "watch"
	var is_to_come := func(raid: Dictionary) -> bool: return raid.arrived < raid.count
	return "watch" if season.get_raids().any(is_to_come) else "dawn"


func _is_stirring() -> bool:
	var is_pressed := func(action: StringName) -> bool: return Input.is_action_just_pressed(action)
	return STIRRINGS.any(is_pressed) or planter.gardener.is_busy()


## Stamina returns as it would in the wait.
func _pass_time(seconds: float) -> void:
	planter.gardener.stats.advance(seconds)
	clock.advance(seconds)
