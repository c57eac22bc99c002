extends RefCounted
## Where a bot's guards go today, and what it sows around them.

const BLOCK := [
	Vector2i(-1, -1),
	Vector2i(0, -1),
	Vector2i(1, -1),
	Vector2i(-1, 0),
	Vector2i(1, 0),
	Vector2i(-1, 1),
	Vector2i(0, 1),
	Vector2i(1, 1)
]
const MIDDLE := Vector2(576, 320)

## It sows the first that it has seeds of, or else the last.
var crops = ["Pumpkin"]
## "answer" for the one that the market names, "none", "any" for one at random, or the name of the
## only one that it uses once that is on offer.
var guard = "answer"
## A raid gets another guard for each this much threat.
var threat_for_a_guard := 6.0
## How many of the best places it picks among, at random.
var sloppiness := 1
## The share of raids that it forgets.
var forgetfulness := 0.0
## On, it plants one of each guard in the middle, and never looks where a raid comes from.
var huddles := false

var soil = []
## By cell, a seed's place in the planter's list.
var guards = {}


static func plants_by_cell(garden):
	var plants = {}
	for plant in garden.get_tree().get_nodes_in_group("plants"):
		plants[Vector2i(plant.position / 32.0)] = plant
	return plants


static func seed_named(garden, title):
	return garden.get_node("Planter").species.find_custom(func(it): return it.display_name == title)


func draw_up(garden):
	var planter = garden.get_node("Planter")
	var season = planter.season
	soil = planter.ground.get_used_cells().filter(planter.is_soil)
	for plot in garden.map.get_node("Plots").get_children().slice(0, season.beds):
		soil += plot.get_used_cells().filter(func(cell): return cell not in soil)
	guards = {}
	_post_guards(garden)


## The seed's place in the planter's list.
func crop_to_sow(garden):
	var planter = garden.get_node("Planter")
	var choices = crops.map(func(title): return seed_named(garden, title))
	var at_hand = choices.filter(
		func(index): return planter.season.get_stock(planter.species[index])
	)
	return at_hand[0] if at_hand else choices[-1]


func _post_guards(garden):
	var planter = garden.get_node("Planter")
	var season = planter.season
	var dice = RandomNumberGenerator.new()
	dice.seed = season.random_seed + season.day
	var plants = plants_by_cell(garden)
	for raid in season.get_raids():
		var seed_index = _guard_against(raid, garden, dice)
		if raid.raider.is_boss or seed_index < 0 or dice.randf() < forgetfulness:
			continue
		var exposed = _exposure(garden, raid, plants)
		for each in ceili(raid.count * raid.raider.threat / threat_for_a_guard):
			_post(planter.species[seed_index], seed_index, exposed, plants, dice)


func _guard_against(raid, garden, dice):
	var planter = garden.get_node("Planter")
	var is_guard = func(it): return it.harvest_yield == 0 and planter.season.is_on_offer(it)
	var choices = planter.species.filter(is_guard)
	match guard:
		"none":
			return -1
		"answer":
			return planter.species.find(raid.raider.answer)
		"any":
			return planter.species.find(choices[dice.randi() % choices.size()])
	var named = choices.filter(func(it): return it.display_name == guard)
	return planter.species.find((named + choices)[0])


## By cell, how soon a raid gets there, from 1 for the first down to 0.
func _exposure(garden, raid, plants):
	var gate = garden.map.gates.get_node(raid.side.capitalize()).position
	if huddles:
		gate = MIDDLE
	var lateness = {}
	for cell in soil:
		lateness[cell] = (Vector2(cell) * 32.0 + Vector2(16, 16)).distance_to(gate)
		var plant = plants.get(cell)
		var is_melon = plant and plant.growth.species.display_name == "Moon Melon"
		if raid.raider.display_name == "Bat" and is_melon and not plant.growth.is_ripe():
			lateness[cell] -= 300.0
	var cells = soil.duplicate()
	cells.sort_custom(func(a, b): return lateness[a] < lateness[b])
	var exposed = {}
	for place in cells.size():
		exposed[cells[place]] = pow(0.88, place)
	return exposed


## A guard that already stands near enough is kept.
func _post(species, seed_index, exposed, plants, dice):
	var worth = {}
	for cell in soil.filter(func(cell): return not guards.has(cell)):
		worth[cell] = BLOCK.reduce(func(sum, step): return sum + exposed.get(cell + step, 0.0), 0.0)
		var plant = plants.get(cell)
		if plant and plant.growth.species == species and plant.is_guard():
			worth[cell] *= 1.5
		elif plant and not plant.growth.is_ripe():
			worth[cell] *= 0.8
	var cells = worth.keys()
	cells.sort_custom(func(a, b): return worth[a] > worth[b])
	if cells.is_empty():
		return
	var cell = cells[dice.randi() % mini(sloppiness, cells.size())]
	guards[cell] = seed_index
	for step in BLOCK:
		exposed[cell + step] = exposed.get(cell + step, 0.0) * 0.35
