extends Area2D
## The baseline: a poisonous plant as an Area2D, over creatures that are Area2Ds too.

signal entity_entered(entity: Node2D)
signal entity_exited(entity: Node2D)
signal effect_applied(entity: Node2D, amount: int)

const Stats := preload("script_stats.gd")


func _ready() -> void:
	area_entered.connect(entity_entered.emit)
	area_exited.connect(entity_exited.emit)


func pulse() -> void:
	for creature: Area2D in get_overlapping_areas():
		(creature.get_child(0) as Stats).take_damage(5)
		effect_applied.emit(creature, -5)
