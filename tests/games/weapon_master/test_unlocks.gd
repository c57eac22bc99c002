extends "run_case.gd"

const Unlocks := preload("res://games/weapon_master/unlocks.gd")
const FIXTURE := "res://tests/fixtures/weapon_master_purse_v1.json"


## As the file has it now.
func purse():
	var unlocks = make(FOLDER + "unlocks.tscn")
	unlocks.open()
	return unlocks


func own(ids, coins_left = 0):
	var unlocks = purse()
	unlocks.coins = 100_000
	for id in ids:
		check(unlocks.buy(unlocks.find(id)), id)
	unlocks.coins = coins_left
	unlocks.save()


func strengths():
	return [hero.stats.max_health, game.get_node("Lives").lives, loadout.offer_size]


func coins():
	return game.get_node("Unlocks").coins


func test_coins_chests_and_monsters_fill_the_purse_that_the_hud_shows():
	await start()
	for kind in ["coin", "chest"]:
		game.level.treasure_found.emit(make(FOLDER + "props/%s.tscn" % kind))
	same(coins(), 11)
	kill(get_tree().get_first_node_in_group("monsters"))
	await frames(2)
	check(coins() > 11)
	same(game.get_node("Hud/Safe/Purse/%Count").text, str(coins()))


func test_coins_are_not_won_twice_by_going_on_from_an_older_save():
	await start()
	game.get_node("Pouch").add(5)
	game.get_node("ArcadeRun").save_now()
	var older = FileAccess.get_file_as_string(SAVE)
	game.get_node("Pouch").add(7)
	await open(MENU)
	write(SAVE, older)
	await press_continue()
	game.get_node("Pouch").add(7)
	same(coins(), 12)
	game.get_node("Pouch").add(1)
	same(coins(), 13)


func test_coins_outlast_starting_over_and_a_crash():
	await start()
	game.get_node("Pouch").add(5)
	await start()
	game.get_node("Pouch").add(7)
	var before_crash = FileAccess.get_file_as_string(Unlocks.PATH)
	await open("res://arcade/title.tscn")
	write(Unlocks.PATH, before_crash)
	for run_number in 2:
		await start()
		same(coins(), 12)


func test_unlocks_count_in_the_plain_game_only():
	await start()
	var plain = strengths()
	own(["oak_heart", "oak_heart", "phoenix_feather", "wide_choice", "head_start"])
	await start()
	same(strengths(), [plain[0] + 1000, plain[1] + 1, 4])
	await frames(40)
	shot("weapon_master_four_cards")
	same(game.get_node("Picker/%Cards").get_child(3).is_visible_in_tree(), true)
	for mode in ["daily", "boss_rush"]:
		await start({mode = mode})
		same(strengths(), plain, mode)


func test_every_unlock_can_be_held_in_full():
	var ids = []
	for unlock in purse().wares:
		for price in unlock.prices:
			ids.append(unlock.id)
	own(ids)
	await start()
	for unlock in purse().wares.filter(func(each): return each.upgrade):
		same(loadout.get_copies(unlock.upgrade.id), unlock.prices.size(), unlock.id)


func test_a_saved_run_keeps_the_unlocks_that_it_began_with():
	own(["oak_heart", "wide_choice"])
	await start()
	var began = strengths()
	await open(MENU)
	var unlocks = purse()
	for id in ["oak_heart", "wide_choice"]:
		unlocks.take_back(unlocks.find(id))
	check(unlocks.buy(unlocks.find("phoenix_feather")))
	await press_continue()
	same(strengths(), began)
	same(game.get_node("SavedRun").skipped.size(), 0)


func test_a_lost_run_leads_to_the_shop_which_buys_takes_back_and_plays_again():
	await start({difficulty = "hard"})
	game.get_node("Pouch").add(75)
	game.get_node("Lives").lives = 1
	hero.stats.health = 0
	var results = game.get_node("Results")
	await until(results.is_visible)
	await menu_ready()
	shot("weapon_master_results")
	check("75 in your purse" in results.get_node("%Detail").text)
	Hands.type(KEY_ENTER)
	await get_tree().scene_changed
	await menu_ready()
	var shop = get_tree().current_scene
	Hands.type(KEY_ENTER)
	await frames(2)
	same([purse().coins, purse().owned()], [45, {"oak_heart": 1}])
	shot("weapon_master_shop")
	Hands.pad(JOY_BUTTON_DPAD_DOWN)
	Hands.pad(JOY_BUTTON_A)
	await frames(2)
	same(purse().owned(), {"oak_heart": 1, "tempered_steel": 1})
	Hands.poke(shop.get_node("%Wares").get_child(0).get_node("%TakeBack"))
	await frames(2)
	same([purse().coins, purse().owned()], [35, {"tempered_steel": 1}])
	Hands.poke(shop.get_node("%Again"))
	await get_tree().scene_changed
	adopt(get_tree().current_scene)
	same([run.difficulty, loadout.get_copies("tempered_steel")], ["hard", 1])


func test_the_first_version_of_the_file_opens_and_gives_back_what_was_paid():
	write(Unlocks.PATH, FileAccess.get_file_as_string(FIXTURE))
	var unlocks = purse()
	same([unlocks.coins, unlocks.owned()], [57, {"oak_heart": 2, "phoenix_feather": 1}])
	unlocks.take_back(unlocks.find("oak_heart"))
	same((await open(MENU)).get_node("%Shop").text, "Shop: 122")
	shot("weapon_master_menu")


func test_a_damaged_file_is_not_saved_over():
	write(Unlocks.PATH, "{ half a pur")
	await start()
	game.get_node("Pouch").add(5)
	await open("res://arcade/title.tscn")
	same(FileAccess.get_file_as_string(Unlocks.PATH), "{ half a pur")
