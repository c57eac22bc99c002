extends TestCase

const GAME := "res://games/weapon_master/weapon_master.tscn"


func finish_by_touch(emulation):
	Input.emulate_mouse_from_touch = emulation
	Hands.poke((await open("res://games/weapon_master/menu.tscn")).find_child("Easy"), 0)
	await get_tree().scene_changed
	var game = get_tree().current_scene
	same(game.get_node("Lives").lives, 4)
	game.add_child(load("res://tests/bots/hero_bot.gd").new())
	game.get_node("ComboMeter").combo_changed.connect(shoot_combo.bind(game))
	await until(func(): return game.get_node("Results").visible, 600.0)
	same(
		game.get_node("Results/%Headline").text,
		"Victory!",
		"in level %d at %s:" % [game.get_node("WeaponRack").level, game.get_node("Hero").position]
	)
	same(Arcade.scores.get_table("weapon_master")[0].label, "Easy")


func shoot_combo(combo, game):
	if combo == 7:
		await frames(9)
		shot("weapon_master_%d" % game.get_node("WeaponRack").level)


func test_a_bot_finishes_easy_by_touch_with_mouse_emulation():
	await finish_by_touch(true)


func test_a_bot_finishes_easy_by_touch_without_mouse_emulation():
	await finish_by_touch(false)


func test_a_death_returns_to_the_checkpoint_protected_and_the_last_ends_the_game():
	var game = await open(GAME, {difficulty = "hard"})
	var hero = game.get_node("Hero")
	var checkpoint = game.level.get_node("Checkpoint1").position
	hero.position = checkpoint
	await frames(5)
	hero.position = game.level.start()
	hero.stats.take_damage(9999)
	await until(func(): return not hero.stats.is_dead())
	check(hero.position.distance_to(checkpoint) < 4 and hero.stats.is_invulnerable())
	await until(func(): return not hero.stats.is_invulnerable())
	hero.stats.take_damage(9999)
	await until(func(): return game.get_node("Results").visible)
	same(game.get_node("Results/%Headline").text, "Game over")


func test_a_jump_is_buffered_and_has_ledge_grace():
	var hero = (await open(GAME)).get_node("Hero")
	var ground = hero.position.y
	# From 20 px he lands in 10 frames; from 200 px he is still falling.
	for attempt in [[200, 3, true], [200, 10, false], [20, 7, true], [90, 9, false]]:
		await frames(70)
		hero.position.y = ground - attempt[0]
		await frames(attempt[1])
		Hands.key(KEY_SPACE, true)
		await frames(14 if attempt[0] == 90 else 7)
		same(hero.velocity.y < 0.0, attempt[2], str(attempt))
		Hands.key(KEY_SPACE, false)


func test_potions_and_rations_heal_and_a_life_adds_one():
	var game = await open(GAME)
	var hero = game.get_node("Hero")
	hero.stats.take_damage(4000)
	for drop in ["potion", "ration", "life"]:
		Feel.spawn(game.drops[drop], hero)
	await frames(30)
	same([hero.stats.health, game.get_node("Lives").lives], [3800, 4])
