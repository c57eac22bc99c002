extends "../games/weapon_master/run_case.gd"
## Every text of Weapon Master can be read whole, in every language.

const Tour := preload("tour.gd")

var tour := Tour.new(self)
var hud
## Each scene of a room or a monster, by what its root says.
var rooms := []
var monsters := []


## The other text server breaks lines in other places.
static func applies():
	return knows_right_to_left()


func slow_test_every_screen():
	for path in files(FOLDER + "levels", ".tscn") + files(FOLDER + "monsters", ".tscn"):
		var root = make(path, {}, null)
		if root is Level:
			rooms.append(root.title)
		elif root is Monster and path.get_file() != "monster.tscn":
			monsters.append(path.get_file().get_basename())
		root.free()
	await tour.take(FOLDER, visit)


func visit():
	await reach_first_fight()
	Settings.change("weapon_master.taught.door", false)
	hud = game.get_node("%Hud")
	hud.get_node("%Curtain").advance(9.0)
	game.process_mode = PROCESS_MODE_DISABLED
	game.find_child("Hints").withdraw(game.find_child("Hints").current_lesson())
	await visit_banners()
	await tour.look_at_lessons(game.find_child("Hints"))
	await visit_doors()
	await visit_monsters()
	await visit_hero()
	await visit_upgrades()
	await tour.look_at_pause(game.get_node("PauseMenu"), "weapon_master")
	await visit_results()
	await visit_menus()


func visit_banners():
	var banner = hud.get_node("%Intro")
	for region in run.regions:
		banner.announce(tr(region.title), tr(rooms[0]), 2.0, true)
		await tour.look_at(banner, "weapon_master_region_" + region.id)
	for room in rooms:
		banner.announce(tr(room), tr("%s, room %d") % [tr(run.regions[0].title), 8])
		await tour.look_at(banner, "weapon_master_room_" + room)
	for announce in [hud.show_wave.bind(2, 3), hud.show_wave.bind(3, 3), hud.show_win]:
		announce.call()
		await tour.look_at(banner, "weapon_master_%s" % [announce.get_bound_arguments()])
	banner.hide()


func visit_doors():
	var doors = get_tree().get_nodes_in_group("doors")
	game.process_mode = PROCESS_MODE_INHERIT
	hero.enter(game.level.bounds(), doors[0].position - Vector2(60, 0))
	await frames(3)
	game.process_mode = PROCESS_MODE_DISABLED
	for kind in doors[0].captions:
		for door in doors:
			door.lead_to(kind)
			door.open()
		await tour.look_at(doors[0], "weapon_master_door_" + kind)
	for door in doors:
		door.get_node("%Caption").hide()


func visit_monsters():
	for kind in monsters:
		var monster = summon(kind, 0)
		var wants = monster.get_node("Wants")
		wants.get_node("%Excuse").process_mode = PROCESS_MODE_ALWAYS
		wants._weapon = rack.get_weapon(SLOTS.hammer)
		wants.explain()
		await tour.look_at(wants, "weapon_master_" + kind)
		wants.get_node("%Excuse").hide()
		if monster is CombatBoss:
			await visit_boss(monster, kind)
		monster.free()


func visit_boss(boss, kind):
	var banner = hud.get_node("%Intro")
	hud.show_boss(boss)
	hud.get_node("Safe/Hurry").show()
	await tour.look_at(banner, "weapon_master_meets_" + kind)
	hud.get_node("Safe/Hurry").hide()
	hud._on_boss_enraged()
	boss.stats.apply_status(boss.get_node("OffBalance").status)
	await tour.look_at(boss.get_node("OffBalance"), "weapon_master_enraged_" + kind)
	hud.show_return(1 if kind == "warden" else 3)
	hud.get_node("%Curtain").advance(9.0)
	await tour.look_at(banner, "weapon_master_recovered_" + kind)
	hud.show_win()
	await tour.look_at(banner, "weapon_master_beat_" + kind)
	banner.hide()


func visit_hero():
	for hit in 12:
		game.get_node("%ComboMeter").register_hit()
	game.get_node("%Scoreboard").add_points(888_000)
	hero.stats.health_changed.emit(100, 1500, 3000)
	for title in ["Caught", "Perfect"]:
		hero.get_node("%" + title).call_out()
		await tour.look_at(hero.get_node("%" + title), "weapon_master_" + title)
		hero.get_node("%" + title).hide()
	for slot in rack.get_weapon_count():
		rack.select(slot)
		await tour.look_at(game.find_child("WeaponName"), "weapon_master_weapon_%d" % slot)


## Four cards at a time, as in the widest offer. Then each one's tip.
func visit_upgrades():
	var picker = game.get_node("%Picker")
	var cards = picker.get_node("%Cards").get_children()
	loadout.grant_picks(1)
	picker.open()
	for first in range(0, loadout.pool.size(), cards.size()):
		for card in cards:
			card.show()
			card.present(loadout.pool[(first + card.get_index()) % loadout.pool.size()], 2)
		await tour.look_at(picker, "weapon_master_cards_%d" % first)
	picker.hide()
	get_tree().paused = false
	for unlock in game.get_node("Unlocks").wares:
		unlock.apply(game, loadout, 0)
	var held = game.find_child("Upgrades")
	for upgrade in loadout.pool:
		loadout.give(upgrade.id)
	await frames(2)
	for icon in held.get_children():
		held._describe_at(icon.get_global_rect().get_center(), 1.0)
		await tour.look_at(held.tip, "weapon_master_tip_%d" % icon.get_index())
	held.tip.hide()


func visit_results():
	var arcade_run = game.get_node("%ArcadeRun")
	var detail = tr("You fell in %s.") % tr(run.regions[0].title)
	detail += " " + tr("Coins: %d found, %d in your purse.") % [250, 1250]
	tour.fill_scores("weapon_master")
	arcade_run.finish(72_000, tour.full_tally(arcade_run.results), false)
	arcade_run.results.offer_sequel(tr("Shop"))
	arcade_run.show_results(false, tr("Game over"), detail)
	await tour.look_at(arcade_run.results, "weapon_master_results", 5.0)
	arcade_run.show_results(true, tr("Victory!"), tr("The keep is free."))
	await tour.look_at(arcade_run.results, "weapon_master_victory", 5.0)


func visit_menus():
	await start({difficulty = "normal"})
	var shop = await open(FOLDER + "shop/shop.tscn", {again = {}})
	var unlocks = shop.get_node("%Unlocks")
	unlocks.coins = 9999
	await tour.look_at(shop, "weapon_master_shop")
	for unlock in unlocks.wares:
		for copy in unlock.prices:
			unlocks.buy(unlock)
	await tour.look_at(shop, "weapon_master_shop_sold_out")
	await tour.look_at((await open(MENU)).get_node("%ContinueRow"), "weapon_master_menu")
