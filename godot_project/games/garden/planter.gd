class_name Planter
extends Node2D
## Plants, harvests and clears on the tile under the gardener. It is also that tile's cursor.

signal selection_changed
signal worked(task: Task)

enum Task { NONE, PLANT, HARVEST, CLEAR }

## What the player can plant. Each scene's root is a GardenPlant.
@export var plant_scenes: Array[PackedScene] = []
@export var goal: GardenGoal
@export var gardener: Gardener
## Plants grow on its tiles whose custom data "soil" is on.
@export var ground: TileMapLayer
## The parent of all plants.
@export var plants: Node2D
@export var puff_scene: PackedScene
## For planting, harvesting and clearing.
@export var task_sounds: Array[AudioStream] = []
@export var refusal_sound: AudioStream

var species: Array[PlantSpecies] = []
var selected := 0
var task := Task.NONE

## Off after a refusal, until the key is pressed anew.
var _repeating := false


func _enter_tree() -> void:
	for scene: PackedScene in plant_scenes:
		var sample := scene.instantiate()
		species.append((sample.get_node("%PlantGrowth") as PlantGrowth).species)
		sample.free()


func _physics_process(_delta: float) -> void:
	if Input.is_action_just_pressed(&"garden_swap"):
		selected = (selected + 1) % species.size()
		Sound.play(Sound.move_sound)
		selection_changed.emit()
	var cell := ground.local_to_map(ground.to_local(gardener.global_position))
	global_position = ground.to_global(ground.map_to_local(cell))
	var plant := plant_at(cell)
	task = _task_for(cell, plant)
	visible = task != Task.NONE
	var tapped := Input.is_action_just_pressed(&"garden_use")
	_repeating = tapped or _repeating and Input.is_action_pressed(&"garden_use")
	if _repeating and visible and not gardener.is_busy():
		_repeating = _work(plant)


func plant_at(cell: Vector2i) -> GardenPlant:
	for plant: Node in plants.get_children():
		if (
			plant is GardenPlant
			and ground.local_to_map(ground.to_local(plant.global_position)) == cell
		):
			return plant
	return null


func _task_for(cell: Vector2i, plant: GardenPlant) -> Task:
	if plant == null:
		var tile := ground.get_cell_tile_data(cell)
		return Task.PLANT if tile and tile.get_custom_data("soil") else Task.NONE
	if plant.growth.is_ripe():
		return Task.HARVEST
	return Task.CLEAR if plant.growth.is_spent() else Task.NONE


func _work(plant: GardenPlant) -> bool:
	if task == Task.PLANT and goal.try_plant(species[selected]):
		var sown: GardenPlant = plant_scenes[selected].instantiate()
		sown.starting_stage = "seedling"
		sown.position = plants.to_local(global_position)
		plants.add_child(sown)
	elif plant and (goal.try_harvest(plant.growth) or goal.try_clear(plant.growth)):
		var regrows := task == Task.HARVEST and plant.growth.species.regrow_stage != "none"
		if not regrows:
			plant.queue_free()
	else:
		Sound.play(refusal_sound)
		return false
	gardener.work()
	Feel.spawn(puff_scene, self)
	Sound.play(task_sounds[task - 1], 0.06)
	worked.emit(task)
	return true
