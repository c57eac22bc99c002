extends Node
## Plays the Garden through input actions: picks, clears, shoos and plants, nearest first.

const BEDS := [Rect2i(9, 7, 5, 3), Rect2i(15, 13, 5, 3)]
## The seed for a tile, by its place in the planter's list. The other tiles get pumpkins.
var guards = {Vector2i(10, 8): 2, Vector2i(12, 8): 2, Vector2i(16, 14): 2, Vector2i(18, 14): 2}

@onready var planter = get_parent().get_node("Planter")
@onready var gardener = planter.gardener


func _physics_process(_delta):
	var job = next_job()
	var way = job[0] - gardener.global_position if job else Vector2.ZERO
	Hands.action("garden_left", way.x < -5)
	Hands.action("garden_right", way.x > 5)
	Hands.action("garden_up", way.y < -5)
	Hands.action("garden_down", way.y > 5)
	var far = way.length() > (20 if gardener.stats.is_sprinting() else 90)
	Hands.action("garden_sprint", far and gardener.stats.stamina > 150)
	if job and job[1] and way.length() < 10 and not gardener.is_busy():
		var wanted = guards.get(planter.ground.local_to_map(job[0]), 0)
		var swap = planter.task == Planter.Task.PLANT and planter.selected != wanted
		Hands.tap("garden_swap" if swap else "garden_use")


## A place, and whether to work there.
func next_job():
	var jobs = []
	var taken = {}
	for plant in get_tree().get_nodes_in_group("plants"):
		taken[planter.ground.local_to_map(plant.position)] = true
		if plant.growth.is_ripe() or plant.growth.is_spent():
			jobs.append([plant.position, true, 0.0])
	for animal in get_tree().get_nodes_in_group("animals"):
		if animal.state == GardenAnimal.State.EAT:
			jobs.append([animal.position, false, 0.0])
	for bed in BEDS:
		for index in bed.get_area():
			var cell = bed.position + Vector2i(index % bed.size.x, index / bed.size.x)
			if not taken.has(cell) and can_afford(planter.species[guards.get(cell, 0)]):
				jobs.append([planter.ground.map_to_local(cell), true, 40.0])
	var cost = func(job): return job[0].distance_to(gardener.position) + job[2]
	return jobs.reduce(func(best, job): return job if cost.call(job) < cost.call(best) else best)


func can_afford(species):
	return (
		planter.goal.seeds >= species.seed_cost and gardener.stats.stamina >= species.stamina_cost
	)
