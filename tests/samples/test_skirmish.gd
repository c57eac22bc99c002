extends TestCase
## Bots play the turn-based sample by keys alone.

const SKIRMISH := "res://addons/arcade_kit/samples/skirmish/skirmish.tscn"

var scene


func enter(seed_value):
	seed(seed_value)
	get_tree().change_scene_to_file(SKIRMISH)
	await get_tree().scene_changed
	scene = get_tree().current_scene
	await frames(3)
	await menu_ready()


func fighter(title):
	return scene.get_node("Fighters/" + title)


func focused():
	return get_viewport().gui_get_focus_owner()


func tap(key):
	Hands.key(key, true)
	await frames()
	Hands.key(key, false)
	await frames()


## They stand two by two.
func go_to(button):
	for key in [KEY_RIGHT, KEY_DOWN, KEY_LEFT, KEY_UP]:
		if focused() != button:
			await tap(key)


func order(slot, target):
	await go_to(scene.get_node("%Menu").get_child(slot))
	await tap(KEY_ENTER)
	for step in 3:
		if focused() != target.aim:
			await tap(KEY_DOWN)
	check(focused() == target.aim, "the keys did not reach " + target.name)
	await tap(KEY_ENTER)


func living(team):
	var all = scene.get_node("Fighters").find_children("*", "Node2D", false)
	return all.filter(func(each): return each.stats.team == team and not each.stats.is_dead())


## Heals the badly hurt, or else makes the move whose preview takes most of what is left.
func think(hero):
	var best = {worth = -1.0}
	for slot in hero.moves.size():
		var move = hero.moves[slot]
		for target in living(1 if move.hit.heals else 2) if move.mana <= hero.mana.value else []:
			var worth = float(target.stats.preview_hit(move.hit, hero).y) / target.stats.health
			if move.hit.heals and move.hit.amount > 0 and target.stats.get_health_ratio() < 0.4:
				worth = 0.9
			if worth > best.worth:
				best = {worth = worth, slot = slot, target = target}
	await order(best.slot, best.target)


func mash(_hero):
	await order(0, living(2)[0])


## Returns whether the heroes won.
func play(seed_value, bot):
	await enter(seed_value)
	for frame in 9000:
		await frames()
		if scene.get_node("%Again").visible or faults:
			break
		if not scene.get_node("%Menu/First").disabled:
			await bot.call(living(1).filter(has_turn)[0])
	check(scene.get_node("%Won").visible != scene.get_node("%Lost").visible, "it did not end")
	return scene.get_node("%Won").visible


func has_turn(hero):
	return hero.get_node("%Card").theme_type_variation == &"HudPanelSelected"


func wins_of(bot, games):
	var wins = 0
	for seed_value in games:
		wins += int(await play(seed_value, bot))
	return wins


func test_a_bot_that_reads_the_previews_wins_and_gains_levels():
	check(await play(1, think))
	shot("skirmish_won")
	var told = scene.get_node("%Log").get_parsed_text()
	check("reaches level 2" in told and " magic) x " in told and "Fire on " in told, told)


func slow_test_thinking_nearly_always_wins_and_mashing_hardly_ever():
	var wins = [await wins_of(think, 10), await wins_of(mash, 10)]
	check(wins[0] >= 8 and wins[1] <= 1, str(wins))


func test_gear_changes_the_preview_and_a_stun_costs_one_turn():
	await enter(1)
	shot("skirmish")
	same(fighter("Knight").aim.text, "7-26")
	await go_to(scene.get_node("%Menu/Gear"))
	await tap(KEY_ENTER)
	await go_to(scene.get_node("%Menu/First"))
	same(fighter("Knight").aim.text, "12-15")
	await order(1, fighter("Slime"))
	await until(has_turn.bind(fighter("Wren")))
	check("Slime is stunned" in scene.get_node("%Log").get_parsed_text())
	same([fighter("Slime").stats.has_tag(&"stun"), fighter("Ash").mana.value], [false, 4.0])


func test_a_save_in_a_heros_turn_loads_after_the_end_and_none_is_made_in_between():
	await enter(1)
	await order(1, fighter("Slime"))
	await until(has_turn.bind(fighter("Wren")))
	var facts = func(): return living(1).map(func(each): return [each.mana.value, has_turn(each)])
	var before = [facts.call(), fighter("Slime").stats.health]
	await tap(KEY_S)
	await order(0, fighter("Slime"))
	await tap(KEY_S)
	same(scene.get_node("SampleSave/Hud/News").text, "You cannot save now")
	for monster in living(2):
		monster.stats.health = 0
	await until(func(): return scene.get_node("%Won").visible)
	await tap(KEY_L)
	shot("skirmish_loaded")
	same([facts.call(), fighter("Slime").stats.health], before)
	check(not scene.get_node("%Won").visible and focused() == scene.get_node("%Menu/First"))
