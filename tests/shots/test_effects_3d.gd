extends "test_effects_2d.gd"


func _init():
	dimension = "3D"


func test_one_who_stands_on_the_floor_fires_level_from_his_hurtbox():
	var hero = user()
	var foe = target(20.0)
	for stats in [hero, foe]:
		hurtbox_of(stats).position.y = 1.5
	var ground = make("StaticBody3D", {position = Vector3.DOWN})
	make("CollisionShape3D", {shape = make("BoxShape3D", {size = Vector3(99, 2, 99)})}, ground)
	await steps(2)
	space.clear()
	ability(hero, {projectile = bolt()}).try_use(at(5.0))
	space.advance(1.0)
	same(foe.health, 90)
