extends TestCase
## What the tests of the Garden share. Cells are those of Clover Meadow.

const Playtest := preload("../../playtest/games/garden.gd")
const GAME := "res://games/garden/garden.tscn"
const MENU := "res://games/garden/menu.tscn"
const SAVE := "user://garden.json"
## The middle of the first bed, and the grass south of it.
const BED := Vector2i(14, 8)
const GRASS := Vector2i(11, 12)

var game
var season
var clock
var gardener
var planter


func start(options = {}):
	adopt(await open(GAME, options))


## With no plants, no raids, and the gardener out of the way.
func start_bare():
	await start()
	season.raiders = []
	for plant in plants():
		plant.free()
	await stand_on(Vector2i(24, 13))


func adopt(scene):
	game = scene
	season = game.get_node("Season")
	clock = game.get_node("GameClock")
	gardener = game.get_node("Gardener")
	planter = game.get_node("Planter")


func plants():
	return get_tree().get_nodes_in_group("plants")


func animals():
	return get_tree().get_nodes_in_group("animals")


func place_of(cell):
	return planter.ground.map_to_local(cell)


func stand_on(cell):
	gardener.position = place_of(cell)
	await frames(2)


func work():
	Hands.tap("garden_use")
	await frames(20)


func put_plant(kind, cell, stage = "adult"):
	var values = {position = place_of(cell), starting_stage = stage}
	return make("res://games/garden/plants/%s.tscn" % kind, values, game.get_node("Plants"))


func put_animal(kind, cell):
	var values = {position = place_of(cell)}
	return make("res://games/garden/animals/%s.tscn" % kind, values, game.get_node("Animals"))


## Eight pumpkins around the middle of the bed.
func put_ring():
	var ring = []
	for step in Playtest.Bot.Plan.BLOCK:
		ring.append(put_plant("crop", BED + step))
	return ring


func words():
	return gardener.get_node("Words").text


## Through a night without raiders.
func reach_market():
	var raiders = season.raiders
	season.raiders = []
	clock.advance_to(5, 59)
	season.raiders = raiders
	clock.advance_minutes(1)
	await frames(60)


func leave_market():
	game.get_node("Market/%Go").pressed.emit()
	await frames(4)


func reach_last_day():
	while season.day < season.days:
		await reach_market()
		await leave_market()
