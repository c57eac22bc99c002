extends "arcade_case.gd"
## Films a bot at each game, for the moving picture in the README.

const FRAMES_APART := 5
const PICTURES := 44


static func applies():
	return OS.has_environment("ARCADE_SHOTS")


func _exit_tree():
	RenderingServer.render_loop_enabled = true


## Nothing is drawn but the pictures, so the wait for a good moment is short.
func begin(path, bot, options = {difficulty = "normal"}):
	RenderingServer.render_loop_enabled = false
	var game = await open(path, options)
	game.add_child(load("res://tests/bots/%s_bot.gd" % bot).new())
	return game


func film(title):
	Arcade.get_node("MedalToast").dismiss()
	get_tree().set_group("arcade_hints", "modulate", Color.TRANSPARENT)
	for picture in PICTURES:
		shot("reel_%s_%02d" % [title, picture])
		await frames(FRAMES_APART)


func test_the_garden_on_the_last_night():
	await begin(GARDEN, "garden")
	var is_goat = func(animal): return animal.raider.is_boss
	await until(func(): return get_tree().get_nodes_in_group("animals").any(is_goat), 900.0)
	await frames(180)
	await film("1")


func test_the_ring_as_a_punch_comes():
	var fight = await begin(FIGHT, "ring", {})
	var attacks = listen(fight.boxing, ["attack_imminent"])
	await until(func(): return attacks.size() == 3, 120.0)
	await film("2")


func test_weapon_master_at_the_first_boss():
	var run = (await begin(WEAPON_MASTER, "hero")).get_node("Run")
	await until(func(): return run.room_kind == "boss", 900.0)
	await frames(300)
	await film("3")


func test_artillery_against_the_third_rival():
	var game = await begin(ARTILLERY, "tank")
	var duel = game.get_node("ArtilleryMatch")
	await until(func(): return game.get_node("ArtilleryLadder").rivals_beaten == 2, 900.0)
	var shots = listen(duel, ["fired"])
	await until(func(): return shots.size() == 2, 120.0)
	await film("4")
