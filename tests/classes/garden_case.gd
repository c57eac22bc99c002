extends TestCase
## A clock turned by hand, and ways to fill its garden.

var clock


func _init():
	clock = make("GameClock", {auto_advance = false})


func creature(kind, place = Vector2.ZERO):
	return make("CombatStats", {kind = kind, health = 50}, make("Node2D", {position = place}))


func plant(effect, more = {}):
	return make("PlantAreaOfEffect", more.merged({effect_type = effect}), make("Node2D"))


func health_of(all):
	return all.map(func(stats): return stats.health)
