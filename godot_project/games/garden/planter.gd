class_name Planter
extends Node2D
## Plants, harvests and clears on the tile under the gardener. It is also that tile's cursor.

signal selection_changed
signal worked(task: Task)
signal planted(plant: GardenPlant)
## A crop at that global position went into the basket.
signal picked(species: PlantSpecies, place: Vector2)

## A guard may REPLACE a plant that is neither ripe nor rotten.
enum Task { NONE, PLANT, HARVEST, CLEAR, REPLACE }

const Slots := preload("res://arcade/slots.gd")
## So that a double press on the menu that ends a pause does not also dig.
const GUARD_TICKS := 20

## What the player can plant. Each scene's root is a GardenPlant.
@export var plant_scenes: Array[PackedScene] = []
## Pays for planting, and counts what is picked.
@export var season: PlantSeason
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
var _guard_ticks := 0
var _pace := 1.0
var _cell := Vector2i.MIN
var _plant: GardenPlant
var _guards: Array[bool] = []


func _enter_tree() -> void:
	Slots.drop_empty(self, [&"plant_scenes"])
	Slots.report_empty(self, [&"task_sounds"])
	species.clear()
	for scene: PackedScene in plant_scenes:
		var sample := scene.instantiate()
		species.append((sample.get_node("%PlantGrowth") as PlantGrowth).species)
		sample.free()
	_guards.assign(species.map(func(each: PlantSpecies) -> bool: return each.harvest_yield == 0))


func _ready() -> void:
	plants.child_order_changed.connect(func() -> void: _cell = Vector2i.MIN)


func _physics_process(_delta: float) -> void:
	if Input.is_action_just_pressed(&"garden_swap"):
		# A sprint that is toggled on is no held Shift.
		var goes_back := (
			Input.is_action_pressed(&"garden_sprint") and not Settings.is_on("toggle_holds")
		)
		_select_next(-1 if goes_back else 1)
	_follow_gardener()
	task = _task_for(_plant, _cell, selected)
	visible = task != Task.NONE
	_guard_ticks = maxi(_guard_ticks - 1, 0)
	var tapped := Input.is_action_just_pressed(&"garden_use") and _guard_ticks == 0
	_repeating = tapped or _repeating and Input.is_action_pressed(&"garden_use")
	if tapped and task == Task.NONE:
		explain(_cell)
	if _repeating and visible and not gardener.is_busy():
		# Guards are dear, so a held key plants only one.
		var is_routine := task in [Task.HARVEST, Task.CLEAR] or not has_guard_selected()
		_repeating = _work(selected) and is_routine


func _notification(what: int) -> void:
	if what == NOTIFICATION_PAUSED:
		_guard_ticks = GUARD_TICKS


## [param index] wraps around.
func select(index: int) -> void:
	selected = posmod(index, species.size())
	Sound.play(Sound.move_sound)
	gardener.say(tr(species[selected].display_name))
	selection_changed.emit()


## For a save, which knows the selected species by its id.
func get_state() -> StringName:
	return species[selected].id


func set_state(id: StringName) -> void:
	select(maxi(species.find_custom(func(each: PlantSpecies) -> bool: return each.id == id), 0))


## Whether the seed at [param index] of [member species] is on offer or in stock.
func is_at_hand(index: int) -> bool:
	return season.is_on_offer(species[index]) or season.get_stock(species[index]) > 0


func has_guard_selected() -> bool:
	return _guards[selected]


## Whether a pause has only just ended.
func is_guarding() -> bool:
	return _guard_ticks > 0


## What work on [param cell] would do, with the seed at [param index] of [member species].
func task_at(cell: Vector2i, index: int) -> Task:
	return _task_for(plant_at(cell), cell, index)


## Works under the gardener with the seed at [param index]. Returns whether anything was done.
func work_with(index: int) -> bool:
	_follow_gardener()
	task = _task_for(_plant, _cell, index)
	return task != Task.NONE and _work(index)


## Lets the gardener say why there is nothing to do on [param cell].
func explain(cell: Vector2i) -> void:
	var plant := plant_at(cell)
	if plant and plant.is_food():
		gardener.say(tr("Not ripe yet"))


func plant_at(cell: Vector2i) -> GardenPlant:
	var size := Vector2(ground.tile_set.tile_size)
	var tile := Rect2(plants.to_local(place_of(cell)) - size / 2.0, size)
	for plant: Node in plants.get_children():
		if plant is GardenPlant and tile.has_point((plant as GardenPlant).position):
			return plant
	return null


## [param place] is global.
func cell_at(place: Vector2) -> Vector2i:
	return ground.local_to_map(ground.to_local(place))


## Its middle, as a global position.
func place_of(cell: Vector2i) -> Vector2:
	return ground.to_global(ground.map_to_local(cell))


func is_soil(cell: Vector2i) -> bool:
	var tile := ground.get_cell_tile_data(cell)
	return tile != null and tile.get_custom_data("soil")


## Lets all crops, and those yet to be sown, grow as they do on such a day.
func set_pace(outlook: PlantOutlook) -> void:
	_pace = outlook.growth_factor if outlook else 1.0
	for plant: GardenPlant in _all_plants():
		plant.pace = _pace


## Pulls up every crop for the season's last market.
func sell_off() -> void:
	for plant: GardenPlant in _all_plants():
		if season.try_sell_off(plant.growth):
			picked.emit(plant.growth.species, plant.global_position)
			plant.queue_free()


func _select_next(step: int) -> void:
	for distance: int in range(1, species.size() + 1):
		var index := posmod(selected + step * distance, species.size())
		if is_at_hand(index):
			select(index)
			return


func _all_plants() -> Array[Node]:
	return plants.get_children().filter(func(node: Node) -> bool: return node is GardenPlant)


func _follow_gardener() -> void:
	var cell := cell_at(gardener.global_position)
	if cell != _cell:
		_cell = cell
		_plant = plant_at(cell)
		global_position = place_of(cell)
		get_tree().call_group(GardenPlant.POISONOUS, &"mind_gardener")


func _task_for(plant: GardenPlant, cell: Vector2i, index: int) -> Task:
	if plant == null:
		return Task.PLANT if is_soil(cell) else Task.NONE
	if plant.is_ripe():
		return Task.HARVEST
	if plant.is_spent():
		return Task.CLEAR
	var replaces := _guards[index] and plant.growth.species != species[index]
	return Task.REPLACE if replaces and is_soil(cell) else Task.NONE


func _work(index: int) -> bool:
	var is_sowing := task in [Task.PLANT, Task.REPLACE]
	var is_done := _try_sow(index) if is_sowing else _try_pick() or _try_clear()
	if not is_done:
		Sound.play(refusal_sound)
		return false
	gardener.work()
	Feel.spawn(puff_scene, self)
	Sound.play(task_sounds[0 if is_sowing else task - 1], 0.06)
	worked.emit(task)
	return true


func _try_sow(index: int) -> bool:
	if not season.try_plant(species[index]):
		return false
	if _plant:
		_plant.queue_free()
	var sown: GardenPlant = plant_scenes[index].instantiate()
	sown.starting_stage = "seedling"
	sown.position = plants.to_local(global_position)
	plants.add_child(sown)
	sown.pace = _pace
	planted.emit(sown)
	return true


func _try_pick() -> bool:
	if not season.try_harvest(_plant.growth):
		return false
	picked.emit(_plant.growth.species, _plant.global_position)
	if _plant.growth.species.regrow_stage == "none":
		_plant.queue_free()
	return true


func _try_clear() -> bool:
	var is_cleared := season.try_clear(_plant.growth)
	if is_cleared:
		_plant.queue_free()
	return is_cleared
