extends TestCase

const SPARRING := "res://addons/arcade_kit/samples/sparring/sparring.tscn"

var boxing
var scene


func enter():
	get_tree().change_scene_to_file(SPARRING)
	await get_tree().scene_changed
	scene = get_tree().current_scene
	boxing = scene.get_node("BoxingMatch")
	await frames(5)
	shot("sparring_ready")
	same(boxing.phase, "ready")
	await tap(KEY_Z)


func tap(key):
	Hands.key(key, true)
	await frames(2)
	Hands.key(key, false)


## Dodges each attack, and punches into the opening that the miss leaves.
func counter(_attack):
	await tap(KEY_LEFT)
	shot("sparring_dodge")
	await frames(30)
	for punch in 3:
		await tap([KEY_Z, KEY_X][punch % 2])
		await frames(8)
		shot("sparring_punch")
		await frames(8)


func test_a_bot_that_dodges_and_counters_wins():
	await enter()
	boxing.attack_imminent.connect(counter)
	await frames(200)
	shot("sparring")
	same(scene.get_node("%OpponentBar").max_value, float(boxing.max_stamina))
	await until(func(): return boxing.phase == "ended", 600.0)
	await frames(90)
	shot("sparring_won")
	check("You win" in scene.get_node("%Call").text, scene.get_node("%Call").text)


func test_a_bot_that_only_punches_loses():
	await enter()
	while boxing.phase != "ended":
		await tap(KEY_Z)
		await frames(8)
	check("You lose" in scene.get_node("%Call").text, scene.get_node("%Call").text)


func test_a_match_loads_in_a_scene_that_has_just_begun_with_no_key_held():
	await enter()
	await until(func(): return boxing.player_stamina < boxing.max_stamina, 30.0)
	Hands.key(KEY_DOWN, true)
	await until(func(): return boxing.player_pose == "block")
	var stamina = boxing.player_stamina
	await tap(KEY_S)
	Hands.key(KEY_DOWN, false)
	await tap(KEY_R)
	await frames(2)
	scene = get_tree().current_scene
	await tap(KEY_L)
	await frames(2)
	shot("sparring_loaded")
	boxing = scene.get_node("BoxingMatch")
	same([boxing.phase, boxing.player_pose, scene.get_node("%Call").text], ["fighting", "idle", ""])
	same(scene.get_node("%PlayerBar").value, float(stamina))
