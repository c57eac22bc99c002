extends Node2D

const TILE := 80.0

@export var crop_scene: PackedScene

@export_storage var pumpkins := 0
@export_storage var crops: Dictionary[Vector2i, Node2D] = {}


func _unhandled_input(event: InputEvent) -> void:
	var click := make_input_local(event) as InputEventMouseButton
	if click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		var tile := Vector2i((click.position / TILE).floor())
		if tile in crops:
			pick(tile)
		else:
			plant(tile)


func plant(tile: Vector2i) -> void:
	crops[tile] = crop_scene.instantiate()
	crops[tile].position = tile * TILE
	add_child(crops[tile])


func pick(tile: Vector2i) -> void:
	var growth: PlantGrowth = crops[tile].get_node("PlantGrowth")
	if growth.is_ripe():
		pumpkins += growth.harvest()
		crops[tile].queue_free()
		crops.erase(tile)
