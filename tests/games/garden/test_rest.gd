extends "season_case.gd"

var rest


func adopt(scene):
	super(scene)
	rest = game.get_node("Rest")


func press():
	Hands.tap("garden_call")
	await frames(3)


func test_a_day_and_a_night_with_nothing_to_do_take_seconds():
	await start()
	await press()
	await until(func(): return season.phase == "night", 4.0)
	await frames(3)
	same([rest.offer, rest.is_resting, clock.hour], ["raid", false, 19])
	var reward = season.call_reward
	await press()
	check(reward > 0 and season.basket == reward)
	await until(func(): return animals().size() == season.get_raids()[0].count, 3.0)
	same(rest.offer, "watch", "nobody rests while animals raid:")
	animals().map(func(animal): animal.free())
	await frames(2)
	await press()
	await until(func(): return season.phase == "market", 4.0)


func test_a_step_a_second_press_or_poison_ends_a_rest():
	await start_bare()
	var poison = func(): put_plant("nightshade", planter.cell_at(gardener.position))
	for stir in [Hands.tap.bind("garden_left"), Hands.tap.bind("garden_call"), poison]:
		await press()
		check(rest.is_resting)
		stir.call()
		await frames(6)
		check(not rest.is_resting and gardener.stats.health > 95)


func test_the_last_raid_can_be_fast_forwarded_until_he_stirs_or_it_is_over():
	await start()
	clock.advance_to(19, 10)
	await frames(2)
	await press()
	await until(func(): return animals().size() == season.get_raids()[0].count, 3.0)
	var button = game.find_child("CallButton")
	for end in [Hands.tap.bind("garden_left"), get_tree().call_group.bind("animals", "free")]:
		same(button.text, "Fast forward (R)")
		await press()
		shot("garden_fast_forward")
		same([Feel.hurry, button.text], [4.0, "Normal speed (R)"])
		check(not game.get_node("Hud/Drowse").visible)
		end.call()
		await frames(12)
		same(Feel.hurry, 1.0)


func test_a_rest_brings_back_stamina():
	await start_bare()
	gardener.stats.change_stamina(-500)
	await press()
	await frames(40)
	same(gardener.stats.stamina, 500)
