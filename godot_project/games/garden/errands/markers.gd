extends Node2D
## Shows each errand: a tile with what will be done there, or the raider that is chased.

const Errands := preload("errands.gd")

@export var errands: Errands
## Has a Sprite2D named Icon.
@export var marker_scene: PackedScene
@export var harvest_icon: Texture2D
@export var clear_icon: Texture2D
## From a raider's feet to its marker.
@export var quarry_offset := Vector2(0, -16)

var _quarry_marker: Node2D


func refresh() -> void:
	while get_child_count() < errands.jobs.size():
		add_child(marker_scene.instantiate())
	for marker: Node2D in get_children():
		marker.visible = marker.get_index() < errands.jobs.size()
		if marker.visible:
			var job := errands.jobs[marker.get_index()]
			marker.global_position = errands.planter.place_of(job.cell)
			(marker.get_node("Icon") as Sprite2D).texture = _icon_of(job)
	_mark_quarry()


func _mark_quarry() -> void:
	if is_instance_valid(_quarry_marker):
		_quarry_marker.queue_free()
	if is_instance_valid(errands.quarry):
		_quarry_marker = marker_scene.instantiate()
		_quarry_marker.position = quarry_offset
		_quarry_marker.scale *= 1.5
		errands.quarry.add_child(_quarry_marker)


func _icon_of(job: Dictionary) -> Texture2D:
	match job.task:
		Planter.Task.HARVEST:
			return harvest_icon
		Planter.Task.CLEAR:
			return clear_icon
	var index := errands.seed_of(job)
	return errands.planter.species[index].icon if index >= 0 else null
