extends TestCase

const Bot := preload("../bots/sample_bot.gd")
const ARENA := "res://addons/arcade_kit/samples/arena/arena.tscn"

var arena
var hero


static func applies():
	return has_multiplayer()


func enter():
	get_tree().change_scene_to_file(ARENA)
	await get_tree().scene_changed
	arena = get_tree().current_scene
	hero = fighter("Hero")
	await frames(2)


func fighter(title):
	return arena.get_node("Fighters/" + title)


## Leaves one monster, who stands still to the right of the hero.
func face(title, distance):
	await enter()
	for monster in Bot.monsters_of(arena):
		monster.prey = null
	fighter(title).position = hero.position + Vector2(distance, 0.0)
	await frames(3)
	return fighter(title).stats


func press(key, wait = 30):
	Hands.type(key)
	await frames(wait)


func is_over():
	return arena.get_node("%Won").visible or arena.get_node("%Lost").visible


func play_out(player, title = ""):
	for frame in 120 * 60:
		if is_over():
			return
		player.call(frame)
		await frames()
		if title and frame % 120 == 100:
			shot("%s_%02d" % [title, frame / 120])


func test_a_bot_wins_and_gets_the_credit():
	await enter()
	await play_out(func(_frame): Bot.play_arena(arena), "arena")
	await frames(30)
	shot("arena_won")
	check(arena.get_node("%Won").visible, "the bot has %d health" % hero.stats.health)
	check("Hero felled" in arena.get_node("%News").text)


func test_a_bot_that_walks_straight_at_them_and_mashes_the_sword_loses():
	await enter()
	var mash = func(_frame):
		Bot.steer(Bot.monsters_of(arena)[0].position - hero.position)
		Hands.type(KEY_Z)
	await play_out(mash)
	shot("arena_lost")
	check(arena.get_node("%Lost").visible, "the masher has %d health" % hero.stats.health)
	check("felled Hero" in arena.get_node("%News").text)


func test_the_knights_armour_turns_the_sword_but_he_burns():
	var knight = await face("Knight", 45.0)
	await press(KEY_Z)
	same(knight.max_health - knight.health, 3)
	await press(KEY_X)
	same(
		[knight.get_stacks(&"burn"), fighter("Knight").get_node("Icons").get_child_count()], [1, 1]
	)
	check(knight.health < knight.max_health - 10)


func test_bolts_cost_mana_and_the_imp_is_immune_to_them():
	var imp = await face("Imp", 150.0)
	var heard = listen(imp, ["hit_taken"])
	for cast in 6:
		await press(KEY_X, 3)
	await frames(40)
	same([heard.size(), imp.health, imp.get_stacks(&"burn")], [4, imp.max_health, 0])
	same(arena.get_node("Fighters/Space").get_count(), 0)


func test_a_roll_protects_and_then_has_to_wait():
	await enter()
	var protected = []
	for wait in [25, 50, 0]:
		await press(KEY_C, 3)
		protected.append(hero.stats.is_invulnerable())
		await frames(wait)
	same(protected, [true, false, true])


func test_a_slimes_touch_meets_the_shield_and_slows():
	await face("Slime", 20.0)
	await frames(5)
	same(
		[hero.stats.health, hero.stats.shield.value, hero.stats.get_speed_factor()],
		[100, 12.0, 0.5]
	)


func test_lava_burns_and_the_spring_heals():
	await face("Imp", 600.0)
	hero.position = arena.get_node("Lava").position
	await frames(150)
	shot("arena_lava")
	check(hero.stats.health < 80 and hero.stats.get_stacks(&"burn") == 3)
	hero.position = arena.get_node("Spring").position
	await frames(200)
	shot("arena_spring")
	await until(func(): return hero.stats.health == 100, 15.0)


func test_loading_brings_back_the_dead_the_burning_and_the_mana():
	var slime = await face("Slime", 60.0)
	await press(KEY_X)
	await press(KEY_S, 1)
	var read = func():
		return [slime.health, slime.get_stacks(&"burn"), fighter("Slime").sprite.visible]
	var saved = read.call()
	var mana = hero.get_node("Mana").value
	await press(KEY_X)
	await until(slime.is_dead)
	await press(KEY_L, 1)
	same([read.call(), saved[1], arena.get_node("%News").text], [saved, 1, "Loaded"])
	near(hero.get_node("Mana").value, mana, 0.5)
	slime.health = 1
	await until(slime.is_dead)
	check(fighter("Slime").get_node("Poof").frame < 3, "the second death has its puff too")
	check("Hero felled Slime" in arena.get_node("%News").text)


func test_loading_brings_back_a_bolt_in_flight():
	var slime = await face("Slime", 180.0)
	await press(KEY_X, 10)
	await press(KEY_S, 60)
	check(slime.health < slime.max_health)
	await press(KEY_L, 2)
	same([slime.health, arena.get_node("Fighters/Space").get_count()], [slime.max_health, 1])


func test_a_save_from_when_the_roll_had_a_pool_loads():
	await enter()
	var save = arena.get_node("ArcadeSave")
	var wounded = make("CombatStats", {health = 40}).get_state()
	save.data = {
		fighters = {"Hero/Stats": wounded, "Hero/RollCooldown": make("CombatPool").get_state()}
	}
	save.save_to(arena.SAVE_PATH)
	check(arena.load_fight() and hero.stats.health == 40)


func test_loading_with_no_save_says_so_and_restarting_starts_afresh():
	await enter()
	await press(KEY_L, 2)
	check("arcade_kit_arena.json" in arena.get_node("%News").text)
	shot("arena_no_save")
	hero.stats.health = 0
	await press(KEY_R, 5)
	same(get_tree().current_scene.get_node("Fighters/Hero").stats.health, 100)


func test_it_gives_back_the_window_and_the_input_map():
	var before = [get_window().content_scale_aspect, InputMap.get_actions()]
	await enter()
	get_tree().unload_current_scene()
	same([get_window().content_scale_aspect, InputMap.get_actions()], before)
