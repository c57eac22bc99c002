extends Area2D
## The baseline: a poisonous plant as an Area2D, over creatures that are Area2Ds too.

signal entity_entered(entity: Node2D)
signal entity_exited(entity: Node2D)
signal effect_applied(entity: Node2D, amount: int)

const Stats := preload("script_stats.gd")


func _ready() -> void:
	area_entered.connect(entity_entered.emit)
	area_exited.connect(entity_exited.emit)


## Adds its share to each creature's sum, so that health changes once.
func pulse(modifier: int, sums: Dictionary[Stats, int]) -> void:
	for creature: Area2D in get_overlapping_areas():
		var stats := creature.get_child(0) as Stats
		var amount := 0
		if stats.kind == Stats.Kind.ANIMAL:
			amount = mini(-5 - modifier, 0)
		elif stats.kind == Stats.Kind.PLAYER:
			amount = mini(-1 - modifier, 0)
		if amount != 0 and stats.health > 0:
			sums[stats] = sums.get(stats, 0) + amount
			effect_applied.emit(creature, amount)
