extends Node
## Plays the Garden through input actions and the market's buttons. It knows what the screen shows:
## the plants, the animals, the forecast and the raid signs.

const Plan := preload("garden/plan.gd")
const Shopper := preload("garden/shopper.gd")
const ARRIVED := 7.0
## With less stamina it sows nothing.
const TIRED := 40
## How far it keeps from an animal that it walks round, and where it can walk.
const BERTH := 62.0
const YARD := Rect2(232, 208, 688, 268)
const RESTING_PLACES := [Vector2(576, 336), Vector2(576, 280), Vector2(576, 470)]

## From one look at the garden to the next.
var thinking_frames := 12
## The share of its looks in which it does nothing.
var dawdling := 0.0
## Off, it goes only for the boss.
var chases_raiders := true
var sprints := true
var clears_rot := true
## On, it gets behind an animal first, so that the scare drives it to its guard.
var herds := true
## On, it calls a raid while the last is still in the garden, and sows behind the right guards.
var is_bold := true
var plan = Plan.new()
var shopper = Shopper.new()
var dice := RandomNumberGenerator.new()

## The frames drawn out of doors, and those of them in which it had no job or rested.
var frames_played := 0
var frames_idle := 0

## A place, and the seed to plant there, or an animal.
var _job = {}
var _frames := 0
var _planned_day := 0

@onready var garden = get_parent()
@onready var season = garden.get_node("Season")
@onready var planter = garden.get_node("Planter")
@onready var market = garden.get_node("Market")
@onready var rest = garden.get_node("Rest")
@onready var gardener = planter.gardener


func _ready():
	process_mode = PROCESS_MODE_ALWAYS
	dice.seed = season.random_seed


func _process(_delta):
	if not get_tree().paused:
		frames_played += 1
		frames_idle += int(_job.has("idle") or rest.is_resting)


func _physics_process(_delta):
	_frames += 1
	if get_tree().paused:
		if market.visible and not Arcade.is_guarding():
			_go_shopping()
		return
	if _planned_day != season.day and season.phase == "day":
		_planned_day = season.day
		plan.draw_up(garden)
	# Fast forward does not make it think faster.
	if _frames % roundi(thinking_frames * Feel.hurry) == 0:
		_job = next_job() if dice.randf() >= dawdling else {}
		if _job.has("idle"):
			_end_the_wait()
	if rest.is_resting and (_job.has("idle") or not rest.is_watching()):
		_steer(Vector2.ZERO, false)
	else:
		_do_job()


func next_job():
	var animal = _quarry()
	if animal:
		return {animal = animal}
	var jobs = _chores()
	if gardener.stats.health < 25:
		jobs = jobs.filter(func(job): return not _is_poisoned(job.place))
	if jobs.is_empty():
		return {place = _resting_place(), idle = true}
	var cost = func(job): return job.place.distance_to(gardener.position) + job.get("delay", 0.0)
	return jobs.reduce(func(best, job): return job if cost.call(job) < cost.call(best) else best)


func _end_the_wait():
	var is_clear = get_tree().get_node_count_in_group("animals") == 0
	var is_calm = is_bold or is_clear or rest.offer == "watch"
	var is_tired = gardener.stats.stamina < TIRED and rest.offer == "dusk"
	if rest.offer and not rest.is_resting and is_calm and not is_tired:
		_steer(Vector2.ZERO, false)
		Hands.tap("garden_call")


func _go_shopping():
	_steer(Vector2.ZERO, false)
	shopper.shop(garden, plan)
	market.get_node("%Go").pressed.emit()


func _chores():
	var jobs = []
	var plants = Plan.plants_by_cell(garden)
	for plant in plants.values():
		if plant.growth.is_ripe():
			jobs.append({place = plant.position})
		elif clears_rot and plant.growth.is_spent():
			jobs.append({place = plant.position, delay = -150.0})
	if gardener.stats.stamina < TIRED or season.phase != "day" and not _is_safe_to_sow():
		return jobs
	var crop = plan.crop_to_sow(garden)
	for cell in plan.soil:
		var seed_index = plan.guards.get(cell, crop)
		var plant = plants.get(cell)
		var is_free = plant == null
		if plan.guards.has(cell) and plant:
			is_free = plant.growth.species != planter.species[seed_index]
		if is_free and _can_plant(planter.species[seed_index]):
			jobs.append({place = planter.ground.map_to_local(cell), seed = seed_index})
	return jobs


func _is_safe_to_sow():
	var is_clear = rest.offer == "dawn" and get_tree().get_node_count_in_group("animals") == 0
	return (is_clear or is_bold and plan.guard == "answer") and season.day < season.days


func _can_plant(species):
	var can_buy = season.is_on_offer(species) and season.coins >= season.get_pedlar_price(species)
	return season.get_stock(species) > 0 or can_buy


## The boss, or else the nearest animal that no guard is dealing with.
func _quarry():
	var nearest = null
	var least = INF
	for animal in get_tree().get_nodes_in_group("animals"):
		if animal.raider.is_boss:
			return animal
		var distance = animal.position.distance_to(gardener.position)
		if animal.state == GardenAnimal.State.EAT and distance < least and not _is_doomed(animal):
			nearest = animal
			least = distance
	var keeps_breath = season.bosses_left > 0 and gardener.stats.stamina < 250
	return (
		nearest
		if chases_raiders and gardener.stats.stamina >= 2 * season.shoo_stamina and not keeps_breath
		else null
	)


func _is_doomed(animal):
	var guard = _nearest_guard(animal)
	return guard and guard.position.distance_to(animal.position) <= 48.0 and not animal.stubborn


## Between the beds, out of the nightshade's way.
func _resting_place():
	var is_safe = func(place): return not _is_poisoned(place)
	var safe = RESTING_PLACES.filter(is_safe)
	return safe[0] if safe else RESTING_PLACES[-1]


func _is_poisoned(place):
	for plant in get_tree().get_nodes_in_group("plants"):
		if plant.position.distance_to(place) < 60.0:
			if plant.growth.species.display_name == "Deadly Nightshade":
				return true
	return false


func _do_job():
	if _job.has("animal"):
		_chase(_job.animal)
		return
	var way = _job.place - gardener.position if _job else Vector2.ZERO
	_steer(way, false)
	if not _job or _job.has("idle") or way.length() > ARRIVED + 3.0 or gardener.is_busy():
		return
	if planter.selected != _job.get("seed", planter.selected):
		Hands.type(KEY_1 + _job.seed)
	else:
		Hands.tap("garden_use")
		_job = {}


func _chase(animal):
	if not is_instance_valid(animal):
		_steer(Vector2.ZERO, false)
		return
	var way = animal.position - gardener.position
	if not animal.raider.is_boss:
		way = _way_behind(animal) if herds else way
		_steer(way, sprints and (way.length() > 170.0 or animal.stubborn and way.length() < 80.0))
	elif animal.state == GardenAnimal.State.EAT:
		_steer(way + Vector2(ARRIVED * 2.0, 0.0), way.length() < 70.0 or way.length() > 150.0)
	else:
		_steer(way if way.length() > 70.0 else Vector2.ZERO, false)


## Round the animal to the side that is away from its guard, and from there straight at it.
func _way_behind(animal):
	var to_animal = animal.position - gardener.position
	var guard = _nearest_guard(animal)
	if guard == null:
		return to_animal
	var back = guard.position.direction_to(animal.position)
	var bearing = -to_animal.normalized()
	if bearing.dot(back) > 0.6 or not YARD.has_point(animal.position + back * BERTH):
		return to_animal
	var turn = clampf(bearing.angle_to(back), -0.8, 0.8)
	return to_animal + bearing.rotated(turn) * BERTH * gardener.get_loudness()


func _nearest_guard(animal):
	var nearest = null
	var least = INF
	for plant in get_tree().get_nodes_in_group("plants"):
		var distance = plant.position.distance_to(animal.position)
		if distance < least and plant.growth.species == animal.raider.answer:
			nearest = plant
			least = distance
	return nearest


func _steer(way, is_sprinting):
	Hands.action("garden_left", way.x < -ARRIVED)
	Hands.action("garden_right", way.x > ARRIVED)
	Hands.action("garden_up", way.y < -ARRIVED)
	Hands.action("garden_down", way.y > ARRIVED)
	Hands.action("garden_sprint", is_sprinting)
