extends BoxContainer
## Shows who is yet to come tonight from the side that it is named after.

@export var season: PlantSeason
@export var sign_scene: PackedScene
## The look of a raid that is about to come.
@export var near_variation := &"HudPanelSelected"


func _ready() -> void:
	season.phase_changed.connect(_refresh.unbind(1))
	season.raid_neared.connect(_refresh.unbind(2))
	season.raider_arrived.connect(_refresh.unbind(3))


func _refresh() -> void:
	for old: Node in get_children():
		old.free()
	for raid: Dictionary in season.get_raids():
		if raid.side == name.to_lower() and raid.arrived < raid.count:
			_add_sign(raid)


func _add_sign(raid: Dictionary) -> void:
	var board: Control = sign_scene.instantiate()
	add_child(board, true)
	var count: Label = board.get_node("%Count")
	count.text = ("%d!" if raid.is_near else "%d") % (raid.count - raid.arrived)
	(board.get_node("%Icon") as TextureRect).texture = raid.raider.icon
	if raid.is_near:
		board.theme_type_variation = near_variation
