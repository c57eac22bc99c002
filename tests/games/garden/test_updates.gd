extends "season_case.gd"
## A saved season after the game's plants and raiders have changed.

const Edits := preload("../../support/edits.gd")
const FIXTURE := "res://tests/fixtures/garden_v1.json"
const CROP := "res://games/garden/plants/crop.tscn"

var skipped = []


func saved_now():
	Arcade.leaving.emit()
	return FileAccess.get_file_as_string(SAVE)


func continue_from(file, edit = func(_root): pass):
	await open(MENU)
	write(SAVE, file)
	Edits.on_next(get_tree(), GAME, edit)
	await start({resume = true})
	skipped = Array(game.get_node("SavedRun").skipped)
	same(Edits.dismiss_note() != "", not skipped.is_empty(), "the player is told:")


func without_scene(list, file):
	return list.filter(func(scene): return scene.resource_path.get_file() != file)


func test_seeds_stay_when_a_display_name_is_corrected():
	await start()
	var pumpkin = planter.species[0]
	season.give(pumpkin, 40)
	var stock = season.get_stock(pumpkin)
	var file = saved_now()
	pumpkin.display_name = "Squash"
	await continue_from(file)
	same([season.get_stock(pumpkin), skipped], [stock, []])
	await continue_from(FileAccess.get_file_as_string(FIXTURE))
	same(season.get_stock(pumpkin), 1, "in a season of 0.2.0:")
	pumpkin.display_name = "Pumpkin"


func test_a_tool_follows_its_retuning_and_removed_seeds_and_tools_are_listed():
	await start()
	var boots = load("res://games/garden/market/wares/boots.tres")
	var rattle = load("res://games/garden/market/wares/rattle.tres")
	var melon = load("res://games/garden/plants/moon_melon.tres")
	for item in [boots, rattle, melon]:
		season.give(item, 1)
	var edit = func(root):
		var retuned = boots.duplicate()
		retuned.factor = 3.0
		root.get_node("%Market").wares.assign([retuned])
		var planter_node = root.get_node("Planter")
		planter_node.plant_scenes = without_scene(planter_node.plant_scenes, "moon_melon.tscn")
	await continue_from(saved_now(), edit)
	same(skipped, ["Season: species moon_melon", "Season: ware %s" % rattle.id])
	same([season.speed_factor, season.shout_factor], [3.0, 1.0])


func test_a_renamed_boss_comes_and_can_be_beaten_and_a_removed_one_is_not_waited_for():
	await start()
	await reach_last_day()
	var file = saved_now()
	var boss = load("res://games/garden/animals/goat.tres")
	boss.display_name = "Billy"
	await continue_from(file)
	boss.display_name = "Old Capricorn"
	check(
		season.bosses_left == 1 and season.get_raids().any(func(raid): return raid.raider == boss)
	)
	season.beat(boss)
	same(season.bosses_left, 0)
	var remove = func(root):
		root.get_node("Raids").scenes = without_scene(root.get_node("Raids").scenes, "goat.tscn")
	await continue_from(file, remove)
	same([season.bosses_left, skipped], [0, ["Season: raider old_capricorn"]])


func test_a_plants_scene_can_be_moved():
	await start()
	put_plant("crop", BED, "sprout")
	var count = plants().size()
	var file = saved_now()
	var kept = load(GAME)
	await open(MENU)
	var undo = Edits.move(CROP, "res://games/garden/crops/crop.tscn")
	await continue_from(FileAccess.get_file_as_string(FIXTURE))
	same([plants().size(), skipped], [36, []], "a season of 0.2.0:")
	await open(MENU)
	undo.call()
	undo = Edits.move(CROP, "res://games/garden/crops/pumpkin.tscn")
	await continue_from(file)
	same(
		[plants().size(), planter.plant_at(BED).growth.growth_stage, skipped], [count, "sprout", []]
	)
	await open(MENU)
	undo.call()
	check(kept != null)


func test_a_plant_that_a_map_places_keeps_its_own_values():
	await start()
	var edit = func(root): root.get_node("Map/Plants").get_child(0).reach_margin = 99.0
	await continue_from(saved_now(), edit)
	same(plants().filter(func(plant): return plant.reach_margin == 99.0).size(), 1)


func facts(things):
	return things.map(
		func(thing): return [thing.scene_file_path.get_file(), thing.position, thing.stats.health]
	)


func test_after_any_edits_what_is_left_is_as_it_was_and_the_rest_is_listed():
	await continue_from(FileAccess.get_file_as_string(FIXTURE))
	var file = saved_now()
	var before = facts(plants() + animals())
	var raids = season.get_raids().map(func(raid): return [raid.raider.id, raid.count])
	var seeds = planter.species.filter(func(species): return season.get_stock(species) > 0)
	var weather = season.get_forecast(1).outlook.id
	for attempt in 100 if long else 6:
		var scramble = func(root):
			var map = root.get_node("Map")
			map.outlooks = Edits.scramble(map.outlooks)
			for list in [root.get_node("Planter").plant_scenes, root.get_node("Raids").scenes]:
				list.shuffle()
				list.pop_back()
		await continue_from(file, scramble)
		var listed = Array(game.get_node("SavedRun").spawnable).map(
			func(scene): return scene.resource_path.get_file()
		)
		var left = before.filter(func(thing): return thing[0] in listed)
		check(facts(plants() + animals()) == left)
		same(
			skipped.filter(func(line): return line.count("/") == 1).size(),
			before.size() - left.size()
		)
		for species in seeds:
			same(season.get_stock(species) > 0, "Season: species %s" % species.id not in skipped)
			check(season.get_stock(species) > 0 or species not in planter.species)
		var coming = season.get_raids().map(func(raid): return [raid.raider.id, raid.count])
		for raid in raids:
			same(raid in coming, "Season: raider %s" % raid[0] not in skipped)
		same(
			(
				season.get_forecast(1).outlook.id == weather
				or "Season: outlook %s" % weather in skipped
			),
			true
		)
