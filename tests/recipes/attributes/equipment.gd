extends Label

@export var stats: CombatStats
@export var loadout: CombatLoadout


func equip(item: CombatUpgrade) -> void:
	loadout.give(item)
	text = stats.explain_attribute(&"attack")


func unequip(item: CombatUpgrade) -> void:
	loadout.remove(item.id)
	text = stats.explain_attribute(&"attack")
