extends "progress_case.gd"
## Where a medal's toast shows.


func test_a_toast_moves_off_text_and_waits_while_there_is_no_room():
	var layer = make("CanvasLayer")
	var panel = Arcade.get_node("MedalToast/%Panel")
	Arcade.medals.report(game_of("garden"), "coins_sold", 100)
	await frames(30)
	var area = panel.get_global_rect()
	var label = make("Label", {text = "Dawn", position = area.position, size = area.size}, layer)
	await frames(12)
	check(toast() and not panel.get_global_rect().intersects(area))
	label.position = Vector2.ZERO
	label.size = SCREEN
	await frames(400)
	same(toast(), [])
	label.hide()
	await frames(12)
	same(toast()[0], "Medal earned: Market day")


func check_toast_is_clear_of(page):
	await frames(15)
	var area = Arcade.get_node("MedalToast/%Panel").get_global_rect()
	check(toast(), "it found no place over " + page.name)
	for label in page.find_children("*", "Label", true, false):
		if label.is_visible_in_tree() and label.text:
			check(not area.intersects(label.get_global_rect()), label.text)


func test_a_toast_is_clear_of_the_rings_hud_and_the_market():
	var fight = await open(FIGHT)
	Arcade.medals.report(game_of("ring"), "secret_punches", 1)
	await check_toast_is_clear_of(fight.get_node("%StageHud"))
	var market = (await open(GARDEN)).get_node("Market")
	market.open()
	await check_toast_is_clear_of(market)


func test_a_toast_moves_off_the_player_in_each_game():
	var players = [
		[GARDEN, "Gardener"],
		[FIGHT, "Player"],
		[game_of("weapon_master").game_scene, "Hero"],
		[ARTILLERY, "Field/LeftTank"],
		[ARTILLERY, "Field/RightTank"],
	]
	var layer = Arcade.get_node("MedalToast")
	var panel = layer.get_node("%Panel")
	var no_modes: Array[ArcadeMode] = []
	for entry in players:
		var game = await open(entry[0])
		await frames(200)
		game.process_mode = PROCESS_MODE_DISABLED
		layer.announce(game_of("ring"), game_of("ring").medals[0], no_modes)
		await frames(12)
		var area = panel.get_global_rect()
		var sprite = game.get_node(entry[1]).find_children("*", "AnimatedSprite2D")[0]
		sprite.global_position = sprite.get_canvas_transform().affine_inverse() * area.get_center()
		await frames(12)
		check(toast() and not panel.get_global_rect().has_point(area.get_center()), entry[1])
		layer.dismiss()
