extends "../garden_bot.gd"
## Keeps its guards in a fixed pattern. It calls a raid only when there is no crop to lose, so that
## raiders have less of the night to eat in.

const PatternPlan := preload("pattern_plan.gd")


func _init():
	plan = PatternPlan.new()


func _end_the_wait():
	if rest.offer != "raid" or not _has_crops():
		super()


func _has_crops():
	return get_tree().get_nodes_in_group("plants").any(func(plant): return plant.is_food())
