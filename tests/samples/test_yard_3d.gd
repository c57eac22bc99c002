extends TestCase

const Bot := preload("../bots/sample_bot.gd")
const YARD := "res://addons/arcade_kit/samples/yard/yard.tscn"

var yard
var runner
var guard


func enter():
	get_tree().change_scene_to_file(YARD)
	await get_tree().scene_changed
	yard = get_tree().current_scene
	runner = yard.get_node("Runner")
	guard = yard.get_node("Guard")
	await frames(2)


func play_out(player, title = ""):
	for frame in 120 * 60:
		if runner.stats.is_dead() or guard.stats.is_dead():
			return
		player.call()
		await frames()
		if title and frame % 120 == 100:
			shot("%s_%02d" % [title, frame / 120])


func test_a_bot_that_lures_the_guard_into_the_poison_wins():
	await enter()
	await play_out(Bot.play_yard.bind(yard), "yard")
	await frames(20)
	shot("yard_won")
	check(yard.get_node("Hud/Screen/Won").visible, "the guard has %d" % guard.stats.health)


func test_a_bot_that_only_trades_blows_loses():
	await enter()
	runner.position = guard.position + Vector3(2.0, 0.0, 0.0)
	var mash = func():
		Bot.steer(
			Vector2(guard.position.x - runner.position.x, guard.position.z - runner.position.z)
		)
		Hands.type(KEY_Z)
	await play_out(mash)
	check(yard.get_node("Hud/Screen/Lost").visible, "the masher has %d" % runner.stats.health)


func test_a_sprint_is_twice_as_fast_and_costs_stamina():
	await enter()
	Bot.steer(Vector2.RIGHT)
	await frames(5)
	var walking = runner.velocity.length()
	Hands.key(KEY_SHIFT, true)
	await frames(20)
	near(runner.velocity.length(), walking * 2.0, 0.01)
	check(walking > 0.0 and yard.get_node("Hud/Screen/Stamina").value < 95.0)


func test_the_cloud_poisons_and_a_bar_and_numbers_stand_over_the_guard():
	await enter()
	var bar = guard.get_node("HealthBar")
	check(not bar.visible)
	guard.speed = 0.0
	guard.get_node("Throw").auto_use = false
	guard.position = yard.get_node("PoisonCloud").position
	await frames(130)
	var head = runner.get_node("Camera").unproject_position(
		guard.position + Vector3.UP * bar.height
	)
	check(bar.visible and bar.get_global_rect().grow(2.0).has_point(head))
	var numbers = yard.get_children().filter(func(child): return child is DamageNumber)
	check(numbers.size() == 1 and numbers[0].get_global_rect().grow(50.0).has_point(head))
	same(guard.stats.get_stacks(&"poison"), 3)


func test_the_gun_hits_at_once_has_three_shots_and_stops_at_a_crate():
	await enter()
	guard.speed = 0.0
	guard.position = Vector3(6.0, 0.0, 0.5)
	runner.position = Vector3(6.0, 0.0, 4.5)
	await frames(3)
	Hands.type(KEY_X)
	await frames(2)
	check(guard.stats.health == 120 and yard.get_node("Tracer").visible)
	runner.position.x = 0.0
	for pull in 4:
		Hands.type(KEY_X)
		await frames(3)
		shot("yard_gun")
	same(guard.stats.health, 108)
	await until(func(): return runner.stats.health == 92, 8.0, "the guard's ember")


func test_after_a_defeat_a_save_brings_back_the_fight_and_the_same_future():
	await enter()
	runner.position = yard.get_node("PoisonCloud").position + Vector3.BACK
	await until(func(): return yard.get_node("Space").get_count() > 0)
	var futures = []
	for key in [KEY_S, KEY_L]:
		Hands.type(key)
		var future = []
		for frame in 600:
			await frames()
			future.append([runner.stats.health, guard.stats.health, guard.position])
			if frame == 10:
				shot("yard_loaded")
				check(runner.sprite.visible and not yard.get_node("Hud/Screen/Lost").visible)
		futures.append(future)
		runner.stats.health = 0
		await frames(2)
		check(yard.get_node("Hud/Screen/Lost").visible)
	check(futures[0] == futures[1] and futures[0][0] != futures[0][-1])
