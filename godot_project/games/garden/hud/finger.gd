extends Node2D
## Points at what a hint asks for: a ripe crop, or a guard's seed and then a good tile for it.

const Raids := preload("../animals/raids.gd")

@export var planter: Planter
## For its gates.
@export var raids: Raids
@export var seed_bar: Control
## It chooses the tile that reaches most of this many crops nearest to the gate.
@export_range(1, 20) var crops_at_risk := 5
@export_range(0, 200, 1, "suffix:px") var guard_reach := 48.0


## [param place] is a global position in the garden.
func point_at(place: Vector2) -> void:
	global_position = get_viewport().canvas_transform * place
	show()


## [param raid] is from PlantSeason.get_raids.
func point_out_guard(raid: Dictionary) -> void:
	var index := planter.species.find(raid.raider.answer)
	hide()
	if index == planter.selected:
		_point_out_tile(raid.side, index)
	elif index >= 0:
		var slot: Control = seed_bar.get_child(index)
		global_position = slot.get_global_rect().get_center() - Vector2(0, slot.size.y / 3.0)
		show()


func _point_out_tile(side: String, index: int) -> void:
	var gate: Node2D = raids.gates.get_node_or_null(side.capitalize())
	if gate == null:
		return
	var crops := _crops_nearest(gate.global_position)
	var best := -INF
	for place: Vector2 in crops:
		var middle := planter.cell_at(place)
		for step: int in 9:
			var cell := middle + Vector2i(step % 3 - 1, floori(step / 3.0) - 1)
			var worth := _worth_of(planter.place_of(cell), crops, gate.global_position)
			if worth > best and _is_open(cell, index):
				best = worth
				point_at(planter.place_of(cell))


func _crops_nearest(gate: Vector2) -> Array[Vector2]:
	var places: Array[Vector2] = []
	for plant: GardenPlant in get_tree().get_nodes_in_group(&"plants"):
		if plant.is_food():
			places.append(plant.global_position)
	places.sort_custom(
		func(a: Vector2, b: Vector2) -> bool: return a.distance_to(gate) < b.distance_to(gate)
	)
	return places.slice(0, crops_at_risk)


## Of two tiles that reach as many crops, the one nearer to the gate is worth more.
func _worth_of(place: Vector2, crops: Array[Vector2], gate: Vector2) -> float:
	var is_reached := func(crop: Vector2) -> bool: return crop.distance_to(place) <= guard_reach
	return crops.filter(is_reached).size() + 1.0 / (1.0 + place.distance_to(gate))


func _is_open(cell: Vector2i, index: int) -> bool:
	var plant := planter.plant_at(cell)
	if plant and plant.is_guard():
		return false
	return planter.task_at(cell, index) in [Planter.Task.PLANT, Planter.Task.REPLACE]
