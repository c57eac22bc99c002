extends HFlowContainer
## Shows who is yet to come tonight from the side that it is named after.

const Gate := preload("../maps/gate.gd")

@export var season: PlantSeason
@export var sign_scene: PackedScene
## The looks of a raid that is hours away, and of one that is about to come.
@export var far_variation := &"HudPanel"
@export var near_variation := &"HudPanelSelected"


func _ready() -> void:
	season.phase_changed.connect(_refresh.unbind(1))
	season.raid_neared.connect(_refresh.unbind(2))
	season.raider_arrived.connect(_refresh.unbind(3))


func _refresh() -> void:
	var raids := Gate.raids_to_come(season, name)
	visible = not raids.is_empty()
	while get_child_count() > raids.size():
		get_child(0).free()
	while get_child_count() < raids.size():
		add_child(sign_scene.instantiate(), true)
	for index: int in raids.size():
		_show_raid(get_child(index), raids[index])


func _show_raid(board: Control, raid: Dictionary) -> void:
	var count: Label = board.get_node("%Count")
	count.text = ("%d!" if raid.is_near else "%d") % (raid.count - raid.arrived)
	(board.get_node("%Icon") as TextureRect).texture = raid.raider.icon
	var variation := near_variation if raid.is_near else far_variation
	if board.theme_type_variation != variation:
		board.theme_type_variation = variation
