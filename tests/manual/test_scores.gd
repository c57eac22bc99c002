extends "trees_case.gd"
## docs/guides/scores.md


func game_scene():
	var scoreboard = node("Scoreboard")
	var combo = node("ComboMeter")
	var lives = node("Lives", {scoreboard = scoreboard})
	var parts = [
		scoreboard,
		node("HighScores"),
		node("Node2D", {name = "Player"}, [node("CombatStats"), lives, combo]),
		node(HUD + "score_label.tscn", {name = "Score", scoreboard = scoreboard}),
		node(HUD + "lives_counter.tscn", {lives = lives}),
		node(HUD + "combo_label.tscn", {meter = combo}),
	]
	return saved(scripted("Node2D", "res://tests/recipes/scores/game.gd", {}, parts), "game")


func test_a_combo_scores_and_the_third_death_keeps_the_score():
	var scene = game_scene()
	var game = run(scene)
	game.on_enemy_hit()
	game.on_enemy_hit()
	same(game.get_node("Score").text, "00000215")
	for death in 3:
		same(game.high_scores.get_best("arcade"), 0)
		game.get_node("Player/CombatStats").take_damage(100)
		await frames()
	same([game.combo.combo, game.lives.lives], [0, 0])
	game.free()
	same(run(scene).high_scores.get_best("arcade"), 215)


func test_a_rack_strikes_with_the_weapon_in_hand_and_feeds_the_combo():
	var weapons = [10, 40].map(
		func(damage):
			return make("Weapon", {min_damage = damage, max_damage = damage, critical_chance = 0})
	)
	var game = run(game_scene())
	var values = {weapons = weapons, combo_meter = game.combo}
	var rack = make("WeaponRack", values, game.get_node("Player"))
	var enemy = make("CombatStats")
	same(rack.strike(enemy), 10)
	rack.select_next()
	check(rack.strike(enemy) >= 40 and game.combo.combo == 2)


func test_one_monster_in_four_drops_a_coin_where_it_dies():
	var coin = saved(node("Node2D", {name = "Coin"}), "coin")
	var level = make("Node2D")
	for index in 100:
		var values = {entries = {&"coin": 1.0, &"nothing": 3.0}, scenes = {&"coin": coin}}
		var parts = [node("CombatStats"), node("LootTable", values)]
		level.add_child(node("Node2D", {position = Vector2(5, 6)}, parts))
		parts[0].take_damage(100)
	await frames(2)
	near(level.get_child_count() - 100, 25, 12)
	same(
		[level.get_child(-1).scene_file_path, level.get_child(-1).position.x],
		[coin.resource_path, 5.0]
	)


func test_the_volume_is_kept():
	var volume = AudioServer.get_bus_volume_linear(0)
	var script = load("res://tests/recipes/scores/options.gd")
	make("SettingsFile", {script = script}).set_volume(0.25)
	AudioServer.set_bus_volume_linear(0, 1.0)
	make("SettingsFile", {script = script})
	near(AudioServer.get_bus_volume_linear(0), 0.25, 0.001)
	AudioServer.set_bus_volume_linear(0, volume)
