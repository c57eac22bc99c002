extends "run_case.gd"


func test_a_roll_goes_the_way_that_is_held_and_then_cools_down():
	await open_yard()
	var rolls = listen(hero.dodge, ["started"])
	var from = hero.position.x
	Hands.key(KEY_LEFT, true)
	Input.flush_buffered_events()
	check(hero.dodge.try_use())
	await frames(8)
	Hands.key(KEY_LEFT, false)
	same(hero.get_node("%Sprite").animation, &"roll")
	await frames(24)
	check(from - hero.position.x > 90.0 and from - hero.position.x < 130.0, str(hero.position))
	same(hero.dodge.get_refusal(), "cooldown")
	await frames(30)
	same([hero.dodge.get_refusal(), rolls.size()], ["", 1])


func test_a_roll_cancels_a_swing():
	await open_yard()
	var dummy = summon_dummy("slime", 50)
	rack.select(SLOTS.hammer)
	Hands.type(KEY_X)
	await until(hero.get_node("%Arm").is_swinging)
	hero.dodge.try_use()
	await frames(40)
	same(dummy.stats.health, dummy.stats.max_health)


func test_a_blow_passes_through_a_roll_and_lands_without_one():
	for rolls in [true, false]:
		await open_yard()
		var perfect = listen(hero.roll, ["was_perfect"])
		var boar = summon("boar", 150)
		await until(func(): return boar.state == Monster.State.STRIKE)
		await until(func(): return boar.position.x - hero.position.x < 80.0)
		if rolls:
			hero.dodge.try_use()
		await until(func(): return boar.state == Monster.State.REST)
		same([hero.stats.health == hero.stats.max_health, perfect.size()], [rolls, int(rolls)])


func test_he_rolls_once_in_the_air_and_never_while_he_is_held():
	await open_yard()
	hero.dodge.cooldown = 0.0
	hero.position.y -= 150.0
	await frames(2)
	var height = hero.position.y
	check(hero.dodge.try_use())
	await frames(15)
	same(hero.position.y, height)
	await frames(6)
	same(hero.dodge.get_refusal(), "blocked")
	await until(hero.is_on_floor)
	await frames(2)
	same(hero.dodge.get_refusal(), "")
	hero.is_held = true
	await frames(2)
	same(hero.dodge.get_refusal(), "blocked")
