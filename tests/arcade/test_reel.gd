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
	for picture in PICTURES:
		shot("reel_%s_%02d" % [title, picture])
		await frames(FRAMES_APART)


func test_the_garden_at_night():
	var season = (await begin(GARDEN, "garden")).get_node("Season")
	await until(func(): return season.day == 3 and season.phase == "night", 900.0)
	await frames(420)
	await film("1")


func test_the_ring_as_a_blow_comes():
	var fight = await begin(FIGHT, "ring", {})
	var attacks = listen(fight.boxing, ["attack_imminent"])
	await until(func(): return attacks.size() == 3, 120.0)
	await film("2")


func test_weapon_master_at_the_first_boss():
	var run = (await begin(WEAPON_MASTER, "hero")).get_node("Run")
	await until(func(): return run.room_kind == "boss", 900.0)
	await frames(480)
	await film("3")


func test_artillery_on_the_second_rung():
	var game = await begin(ARTILLERY, "tank")
	var duel = game.get_node("ArtilleryMatch")
	await until(func(): return game.get_node("ArtilleryLadder").rivals_beaten == 1, 900.0)
	var shots = listen(duel, ["fired"])
	await until(func(): return shots.size() == 5, 120.0)
	await film("4")
