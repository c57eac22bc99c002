extends HFlowContainer
## Shows an icon for each upgrade held, as copies of its first child.

@export var loadout: CombatLoadout


func _ready() -> void:
	loadout.held_changed.connect(_refresh)
	_refresh()


func _refresh() -> void:
	var held := loadout.get_held()
	for missing: int in held.size() - get_child_count():
		add_child(get_child(0).duplicate())
	for icon: TextureRect in get_children():
		icon.visible = icon.get_index() < held.size()
		if icon.visible:
			icon.texture = held[icon.get_index()].icon
