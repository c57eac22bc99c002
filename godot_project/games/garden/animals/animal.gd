class_name GardenAnimal
extends Node2D
## Goes from plant to plant by its taste, runs from the gardener, and leaves in the end.

## A guard got the better of it, or the gardener did of a boss.
signal beaten

enum State { WANDER, RAID, EAT, FLEE, LEAVE }
## The nearest crop, the crop that sells for most, or a guard if there is one.
enum Taste { NEAREST, DEAREST, GUARDS }

## To an animal, each of these makes a plant seem that many pixels nearer or further.
const PULL_OF_A_COIN := 20.0
const PULL_OF_A_GUARD := 1000.0
const PUSH_OF_A_RIVAL := 2000.0
const FLIGHT_PACE := 2.6
const FLIGHT_SECONDS := 0.7
const PROWLING_CIRCLE := 120.0
const PROWLING_SECONDS := 1.0
## Its picture stands back by this much as it eats, so that the plant shows.
const MOUTH := 14.0

## What a season knows of it.
@export var raider: PlantRaider
@export var taste := Taste.NEAREST
@export_range(0, 300, 1, "suffix:px/s") var speed := 44.0
@export_range(0, 100, 1, "suffix:hp") var bite_damage := 10
@export_range(0.1, 5, 0.1, "suffix:s") var bite_seconds := 0.7
## On, it moves to another plant after each bite.
@export var flits := false
## On, what it kills is left to rot.
@export var blights := false
## It is beaten once it has found its plant healed between bites this often. At 0 it never is.
@export_range(0, 20) var patience := 0
## It runs when the gardener is this close.
@export_range(0, 200, 1, "suffix:px") var shyness := 44.0
## On, only a sprinting gardener scares it.
@export var stubborn := false
## What it takes from a gardener who is close enough to scare it.
@export_range(0, 500, 1, "suffix:sp") var stamina_gulp := 0
## It leaves, unbeaten, after this long or once it has been scared this often.
@export_range(1, 600, 1, "suffix:s") var stay_seconds := 70.0
@export_range(1, 20) var courage := 8
## Where it roams.
@export var pasture := Rect2(176, 160, 800, 400)
@export var puff_scene: PackedScene
@export var bite_sound: AudioStream
@export var flee_sound: AudioStream
@export var beaten_sound: AudioStream

@export_storage var state := State.WANDER
## Where it leaves.
@export_storage var home := Vector2.ZERO
## The global position of the plant that it is after.
@export_storage var aim := Vector2.ZERO
@export_storage var _heading := Vector2.ZERO
@export_storage var _timer := 0.0
## Until it heeds the gardener again.
@export_storage var _deafness := 0.0
@export_storage var _stayed := 0.0
@export_storage var _frights := 0
@export_storage var _bites_undone := 0
## The health that its last bite left.
@export_storage var _leavings := 0

var _crop: GardenPlant

@onready var stats: CombatStats = $CombatStats
@onready var _sprite: AnimatedSprite2D = %Sprite
@onready var _gardener := get_tree().get_first_node_in_group(&"gardener") as Gardener


func _ready() -> void:
	home = position


func _physics_process(delta: float) -> void:
	var lived := delta * stats.get_speed_factor()
	_timer -= lived
	_deafness -= delta
	_stayed += delta
	if state < State.FLEE and _deafness <= 0.0 and _is_gardener_near():
		_meet_gardener()
	if state == State.RAID:
		_approach(speed * lived)
	elif state == State.LEAVE:
		_go_home(speed * lived * FLIGHT_PACE)
	elif _timer <= 0.0:
		_decide()
	position = (position + _heading * speed * lived).clamp(pasture.position, pasture.end)
	_animate()


## False while it has nothing to eat, and once it is leaving.
func is_a_threat() -> bool:
	return state not in [State.WANDER, State.LEAVE]


func _is_gardener_near() -> bool:
	if _gardener == null:
		return false
	var distance := global_position.distance_to(_gardener.global_position)
	return distance < shyness * _gardener.get_loudness() and not _gardener.stats.is_dead()


func _meet_gardener() -> void:
	if stubborn and not _gardener.stats.is_sprinting():
		_gardener.say(tr("It moves only for a sprint"))
	elif _gardener.try_shout():
		_flee()
	else:
		_deafness = FLIGHT_SECONDS


func _flee() -> void:
	var away := _gardener.global_position.direction_to(global_position)
	_enter(State.FLEE, away * FLIGHT_PACE, FLIGHT_SECONDS)
	_frights += 1
	_gardener.say(tr("Gasp!") if stamina_gulp > 0 else tr("Shoo!"))
	_gardener.stats.change_stamina(-stamina_gulp)
	Sound.play(flee_sound, 0.2)


func _approach(step: float) -> void:
	_heading = global_position.direction_to(aim)
	if global_position.distance_to(aim) <= step:
		global_position = aim
		_enter(State.EAT, Vector2.ZERO, bite_seconds)


func _go_home(step: float) -> void:
	_heading = position.direction_to(home) * FLIGHT_PACE
	if position.distance_to(home) <= step or not pasture.has_point(home):
		_vanish()


func _decide() -> void:
	if patience > 0 and _bites_undone >= patience:
		_be_beaten()
	elif _frights >= courage or _stayed >= stay_seconds:
		state = State.LEAVE
	elif state != State.EAT or not _bite() or flits:
		_choose_plant()


## Returns whether there is more of the plant.
func _bite() -> bool:
	if not is_instance_valid(_crop) or _crop.global_position != aim:
		_crop = _plant_at_aim()
	if _crop == null or _crop.growth.is_spent() or _crop.is_queued_for_deletion():
		return false
	_timer = bite_seconds
	if _leavings > 0 and _crop.stats.health > _leavings:
		_bites_undone += 1
	_crop.stats.take_damage(bite_damage, self)
	_leavings = _crop.stats.health
	Sound.play(bite_sound, 0.15)
	if _crop.stats.is_dead() and not blights:
		_crop.be_eaten()
	return not _crop.stats.is_dead()


func _plant_at_aim() -> GardenPlant:
	for plant: GardenPlant in get_tree().get_nodes_in_group(&"plants"):
		if plant.global_position == aim:
			return plant
	return null


## Animals spread out over a bed, and none goes straight back to the plant that it left. With
## nothing to eat they prowl, or a bed that is sown after the raids would never need a guard.
func _choose_plant() -> void:
	_leavings = 0
	var claimed := {aim: true}
	for rival: GardenAnimal in get_tree().get_nodes_in_group(&"animals"):
		if rival.state in [State.RAID, State.EAT]:
			claimed[rival.aim] = true
	var best := INF
	for plant: GardenPlant in get_tree().get_nodes_in_group(&"plants"):
		var place := plant.global_position
		var cost := global_position.distance_to(place) - _pull_of(plant)
		cost += PUSH_OF_A_RIVAL if claimed.has(place) else 0.0
		if cost < best:
			best = cost
			aim = place
	if best < INF:
		_enter(State.RAID, Vector2.ZERO, 0.0)
	else:
		_prowl()


## Inwards, and then round the middle.
func _prowl() -> void:
	var inwards := pasture.get_center() - position
	var way := inwards if inwards.length() > PROWLING_CIRCLE else inwards.orthogonal()
	_enter(State.WANDER, way.normalized(), PROWLING_SECONDS)


func _pull_of(plant: GardenPlant) -> float:
	if plant.is_food():
		return plant.growth.species.sale_price * PULL_OF_A_COIN if taste == Taste.DEAREST else 0.0
	return PULL_OF_A_GUARD if taste == Taste.GUARDS and plant.is_guard() else -INF


func _enter(next: State, heading: Vector2, seconds: float) -> void:
	state = next
	_heading = heading
	_timer = seconds


func _animate() -> void:
	if absf(_heading.x) > 0.1:
		_sprite.flip_h = _heading.x < 0.0
	var back := (MOUTH if _sprite.flip_h else -MOUTH) if state == State.EAT else 0.0
	_sprite.position.x = move_toward(_sprite.position.x, back, 1.0)
	_sprite.play(&"eat" if state == State.EAT else &"walk" if _heading else &"idle")


## One that no plant can swallow cannot die either, and gives up at its last point of health.
func _on_damaged(amount: int) -> void:
	if amount > 0:
		Feel.flash(_sprite)
	if stats.health == 1 and stats.defence and not stats.defence.killable:
		_be_beaten()


func _be_beaten() -> void:
	if not is_queued_for_deletion():
		Sound.play(beaten_sound, 0.15)
		_vanish()
		beaten.emit()


func _vanish() -> void:
	Feel.spawn(puff_scene, self, Vector2(0, -12))
	queue_free()
