extends "run_case.gd"
## A saved run after the game's rooms and regions have changed.

const Edits := preload("../../support/edits.gd")
const FIXTURE := "res://tests/fixtures/weapon_master_v2.json"

var skipped = []


## Returns the file.
func leave():
	await open(MENU)
	return FileAccess.get_file_as_string(SAVE)


func continue_from(file, edit = func(_root): pass):
	await open(MENU)
	write(SAVE, file)
	Edits.on_next(get_tree(), GAME, edit)
	Arcade.go(GAME, {resume = true})
	await get_tree().scene_changed
	adopt(get_tree().current_scene)
	skipped = Array(game.get_node("SavedRun").skipped)
	await frames(2)
	shot("weapon_master_skipped")
	same(Edits.dismiss_note() != "", not skipped.is_empty(), "the player is told:")


func boss():
	return get_tree().get_first_node_in_group("monsters")


func test_a_renamed_last_boss_still_has_to_be_beaten():
	await reach("boss", 2)
	boss().stats.health = 777
	var room = [run.room, String(boss().name)]
	var file = await leave()
	var undo = Edits.rename(room[0], room[1], "Tyrant")
	await continue_from(file)
	await frames(120)
	same([run.phase, boss().name, boss().stats.health, skipped], ["playing", &"Tyrant", 777, []])
	await leave()
	undo.call()


func test_renamed_waves_keep_their_monsters_and_their_one_elite():
	await reach("elite", 0)
	var is_elite = func(monster): return monster.elite and not monster.stats.is_dead()
	kill(get_tree().get_nodes_in_group("monsters").filter(is_elite)[0])
	var facts = func():
		return [
			remaining().values(), get_tree().get_nodes_in_group("monsters").filter(is_elite).size()
		]
	var before = facts.call()
	var room = run.room
	var file = await leave()
	for title in ["Waves", "Wave1"]:
		var undo = Edits.rename(room, title, "Assault")
		await continue_from(file)
		same([facts.call(), game.level.is_locked(), skipped], [before, true, []])
		await leave()
		undo.call()


func test_a_moved_room_is_found_and_a_removed_one_gives_way_to_another():
	await reach_first_fight()
	kill(boss())
	var before = remaining()
	var room = run.room
	var file = await leave()
	var undo = Edits.move(room, FOLDER + "levels/elsewhere.tscn")
	await continue_from(file)
	same([run.room.get_file(), remaining(), skipped], ["elsewhere.tscn", before, []])
	await leave()
	undo.call()
	var remove = func(root):
		var route = root.get_node("Run")
		var region = route.regions[0].duplicate()
		region.fights = Array(region.fights).filter(
			func(each): return ResourceUID.ensure_path(each) != room
		)
		route.regions = [region] + Array(route.regions.slice(1))
	await continue_from(file, remove)
	same(
		[run.room == room, run.room_kind, run.step, game.level.is_locked()],
		[false, "fight", 1, true]
	)
	check("Run: room " + room in skipped and hero.footing == game.level.start())


func test_a_monster_follows_a_retune():
	await reach("boss", 0)
	var maximum = boss().stats.max_health
	var file = await leave()
	var toughen = func(root):
		var route = root.get_node("Run")
		route.regions[0] = route.regions[0].duplicate()
		route.regions[0].monster_health *= 2.0
	await continue_from(file, toughen)
	same([boss().stats.health, boss().stats.max_health], [2 * maximum, 2 * maximum])


func test_a_run_of_0_2_0_loses_nobody_to_a_rename():
	var file = FileAccess.get_file_as_string(FIXTURE)
	await continue_from(file)
	var before = [remaining().size(), run.room]
	await leave()
	var undo = Edits.rename(before[1], "Beetle1", "Scarab")
	var reverse = func(root):
		var regions = root.get_node("Run").regions.duplicate()
		regions.reverse()
		root.get_node("Run").regions = regions
	await continue_from(file, reverse)
	check("Scarab" in remaining() and remaining().size() >= before[0])
	same([run.room, run.region_index, skipped], [before[1], 2, ["Beetle1"]])
	await leave()
	wait_for_saves()
	same(FileAccess.get_file_as_string(SAVE + ".kept-1"), file)
	undo.call()


func test_after_any_edits_the_hero_is_where_he_was_with_what_is_left():
	await reach("fight", 1)
	for upgrade in loadout.pool.slice(0, 6):
		loadout.give(upgrade.id)
	var held = Edits.ids(loadout.get_held())
	var regions = Edits.ids(run.regions)
	var before = [run.room, run.step, remaining()]
	var file = await leave()
	for attempt in 100 if long else 8:
		var scramble = func(root):
			root.get_node("Run").regions = Edits.scramble(root.get_node("Run").regions, "title")
			root.get_node("Loadout").pool = Edits.scramble(root.get_node("Loadout").pool)
		await continue_from(file, scramble)
		same(run.phase, "playing")
		for id in regions:
			same("Run: region " + id in skipped, id not in Edits.ids(run.regions), id)
		if regions[1] in Edits.ids(run.regions):
			same(
				[run.regions[run.region_index].id, [run.room, run.step, remaining()]],
				[StringName(regions[1]), before]
			)
		for id in held:
			same(loadout.get_copies(id) == 1, "Loadout: upgrade " + id not in skipped, id)
