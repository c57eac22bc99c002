extends Node
## Walks the gardener through the tiles that the player has marked, or at a raider.

signal changed

const Rest := preload("../rest.gd")
## The gardener is there once it is this close.
const NEAR := 6.0
## It gives up a place that it has come no nearer to for this long.
const STUCK_SECONDS := 0.6
const MOST_STEPS_TO_SAFETY := 4

@export var planter: Planter
## An errand ends a rest, and a rest waits for the errands before it.
@export var rest: Rest
## Where the gardener can stand, in global pixels.
@export var yard := Rect2(234, 208, 684, 270)
## It sprints this far at a raider that heeds nothing less.
@export_range(0, 400, 1, "suffix:px") var run_up := 96.0
## It waits this far from a boss until he rears.
@export_range(0, 200, 1, "suffix:px") var boss_distance := 56.0
## After it has run out of breath for a job.
@export_range(0, 20, 0.1, "suffix:s") var breather_seconds := 4.0

## In order. Each has a cell, a Planter.Task, and the id of the seed that was selected for it.
@export_storage var jobs: Array[Dictionary] = []
## The raider that it runs at.
@export_storage var quarry: Node2D
## Off until the quarry stands its ground, since it may be fleeing as it is tapped.
@export_storage var _has_stood := false
@export_storage var _breather := 0.0

var _nearest := INF
var _stuck := 0.0
## What the season last refused work for.
var _lacking := ""
## The offer of a rest that the player has accepted during the work.
var _rest_to_come := ""

@onready var _gardener := planter.gardener


func _ready() -> void:
	_gardener.steered.connect(cancel)
	rest.offer_changed.connect(_put_off_rest)
	_gardener.stats.died.connect(cancel)
	planter.season.work_refused.connect(func(lacking: String) -> void: _lacking = lacking)


func _physics_process(delta: float) -> void:
	_gardener.course = Vector2.ZERO
	_gardener.hurries = false
	if is_instance_valid(quarry):
		_chase(quarry as GardenAnimal)
	elif _breather > 0.0:
		_breather -= delta
	elif jobs and not _gardener.is_busy():
		_do(jobs[0], delta)
	elif _rest_to_come and not _gardener.is_busy():
		rest.is_resting = rest.offer == _rest_to_come
		_rest_to_come = ""


func cancel() -> void:
	_rest_to_come = ""
	if jobs or is_instance_valid(quarry):
		jobs.clear()
		quarry = null
		_breather = 0.0
		_gardener.hurries = false
		_begin_anew()


## Queues the work that [param cell] needs. Returns false if it needs none, or is in the queue.
func add(cell: Vector2i) -> bool:
	var task := planter.task_at(cell, planter.selected)
	if not has_work():
		cancel()
	if (
		task == Planter.Task.NONE
		or jobs.any(func(job: Dictionary) -> bool: return job.cell == cell)
	):
		return false
	jobs.append({"cell": cell, "task": task, "seed": planter.species[planter.selected].id})
	_begin_anew()
	return true


## Drops everything, and goes as near to the global [param place] as the fence allows.
func walk_to(place: Vector2) -> void:
	cancel()
	var cell := planter.cell_at(place.clamp(yard.position, yard.end))
	_add_walk(cell)
	_begin_anew()


func run_at(animal: GardenAnimal) -> void:
	cancel()
	quarry = animal
	_has_stood = false
	_begin_anew()


func has_work() -> bool:
	return not jobs.is_empty() and jobs[0].task != Planter.Task.NONE


## The place in the planter's species of the seed for [param job], or -1.
func seed_of(job: Dictionary) -> int:
	return planter.species.find_custom(func(each: PlantSpecies) -> bool: return each.id == job.seed)


func _do(job: Dictionary, delta: float) -> void:
	var way := planter.place_of(job.cell) - _gardener.global_position
	if way.length() > NEAR:
		_gardener.course = way.normalized()
		_stuck = 0.0 if way.length() < _nearest - 0.1 else _stuck + delta
		_nearest = minf(_nearest, way.length())
		if _stuck < STUCK_SECONDS:
			return
	elif not _try_work(job):
		if _lacking == "stamina":
			_breather = breather_seconds
			return
		jobs.assign(jobs.filter(func(other: Dictionary) -> bool: return not _is_like(other, job)))
	jobs.erase(job)
	if jobs.is_empty() and job.task != Planter.Task.NONE:
		_leave_poison(job.cell)
	_begin_anew()


## So that the work does not leave the gardener standing where it would faint.
func _leave_poison(cell: Vector2i) -> void:
	var plants := get_tree().get_nodes_in_group(GardenPlant.POISONOUS)
	for distance: int in MOST_STEPS_TO_SAFETY + 1:
		for way: Vector2i in [Vector2i.DOWN, Vector2i.UP, Vector2i.RIGHT, Vector2i.LEFT]:
			var place := planter.place_of(cell + way * distance)
			var reaches := func(plant: GardenPlant) -> bool: return plant.reaches(place)
			if yard.has_point(place) and not plants.any(reaches):
				if distance > 0:
					_add_walk(cell + way * distance)
				return


func _add_walk(cell: Vector2i) -> void:
	jobs.append({"cell": cell, "task": Planter.Task.NONE, "seed": &""})


## Returns false if the season refuses. A job is skipped if its tile has come to need another.
func _try_work(job: Dictionary) -> bool:
	var index := seed_of(job)
	_lacking = ""
	if index < 0 or _kind_of(planter.task_at(job.cell, index)) != _kind_of(job.task):
		return true
	return planter.work_with(index)


func _is_like(job: Dictionary, other: Dictionary) -> bool:
	return _kind_of(job.task) == _kind_of(other.task) and job.seed == other.seed


func _kind_of(task: Planter.Task) -> Planter.Task:
	return Planter.Task.PLANT if task == Planter.Task.REPLACE else task


func _chase(animal: GardenAnimal) -> void:
	var flees := animal.state == GardenAnimal.State.FLEE
	if flees and _has_stood:
		cancel()
		return
	if _gardener.stats.stamina < planter.season.shoo_stamina:
		_gardener.say(tr(_gardener.complaints["stamina"]))
		cancel()
		return
	_has_stood = not flees
	var way := animal.global_position - _gardener.global_position
	if animal.raider and animal.raider.is_boss:
		_gardener.hurries = animal.state == GardenAnimal.State.EAT
		if not _gardener.hurries and way.length() < boss_distance:
			return
	else:
		_gardener.hurries = animal.stubborn and way.length() < run_up
	_gardener.course = way.normalized() if way else Vector2.RIGHT


func _put_off_rest() -> void:
	if rest.is_resting and (jobs or _gardener.is_busy()):
		rest.is_resting = false
		_rest_to_come = rest.offer
		_gardener.say(tr("Right after this"))


func _begin_anew() -> void:
	rest.is_resting = false
	_nearest = INF
	_stuck = 0.0
	changed.emit()
