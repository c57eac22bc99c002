extends "../combat/combat_case.gd"
## The results of the two combat recipes in the designer's guide.

const RECIPES := "res://tests/recipes/"
const ARENA := "res://addons/arcade_kit/samples/arena/"


static func applies():
	return has_multiplayer()


func monster(title, place):
	return make(ARENA + title + ".tscn", {position = place}).stats


func test_a_burning_sword():
	make(RECIPES + "burning_sword.tscn")
	var crowd = [monster("slime", Vector2(40, -12)), monster("imp", Vector2(40, 12))]
	await frames(3)
	Hands.type(KEY_Z)
	await frames(200)
	same(crowd.map(func(stats): return stats.max_health - stats.health), [26, 0])


func test_a_lava_pool():
	make(RECIPES + "lava_pool.tscn")
	var crowd = [monster("slime", Vector2(-15, 0)), monster("imp", Vector2(15, 0))]
	await frames(45)
	same(crowd.map(func(stats): return stats.max_health - stats.health), [10, 0])
	same(crowd.map(func(stats): return stats.get_stacks(&"burn")), [2, 0])
