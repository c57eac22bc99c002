extends TestCase
## What the tests of Weapon Master share.

const Film := preload("../../support/film.gd")
const Playtest := preload("../../playtest/games/weapon_master.gd")
const FOLDER := "res://games/weapon_master/"
const GAME := FOLDER + "weapon_master.tscn"
const MENU := FOLDER + "menu.tscn"
const SAVE := "user://weapon_master.json"
const SLOTS := {sword = 0, dagger = 1, spear = 2, hammer = 3}

var game
var hero
var run
var rack
var loadout


func start(options = {}):
	adopt(await open(GAME, options))


func adopt(scene):
	game = scene
	hero = game.get_node("Hero")
	run = game.get_node("Run")
	rack = game.get_node("WeaponRack")
	loadout = game.get_node("Loadout")


func practise(room, difficulty = "normal"):
	await start({level = FOLDER + "levels/%s.tscn" % room, difficulty = difficulty})


## The hero alone, in the middle of a flat room.
func open_yard(difficulty = "normal"):
	await practise("keep/kitchen", difficulty)
	for part in get_tree().get_nodes_in_group("lasting"):
		part.free()
	hero.enter(game.level.bounds(), Vector2(260, 320))
	await frames(3)


func summon(kind, gap, properties = {}):
	var place = {position = hero.position + Vector2(gap, 0)}
	var monster = make(FOLDER + "monsters/%s.tscn" % kind, place.merged(properties), game.level)
	monster.add_to_group("not_saved")
	return monster


## One that stands still and takes any number of blows.
func summon_dummy(kind, gap):
	var dummy = summon(kind, gap, {speed = 0.0, lightness = 0.0})
	dummy.attacks = dummy.attacks.slice(0, 0)
	dummy.stats.max_health = 1_000_000
	return dummy


## What is left in the room, by path: a monster's health, or 0.
func remaining():
	var left = {}
	for part in get_tree().get_nodes_in_group("lasting"):
		var stats = part.get_node_or_null("CombatStats")
		if part.owner and not part.get("is_taken") and not (stats and stats.is_dead()):
			left[String(game.level.get_path_to(part))] = stats.health if part is Monster else 0
	return left


func kill(monster):
	monster.stats.health = 0


## Slays one wave after another.
func win_fight():
	while game.level.is_locked():
		for monster in get_tree().get_nodes_in_group("monsters"):
			if monster.can_process():
				kill(monster)
		await frames(5)


func take_first_card():
	var card = game.get_node("Picker/%Cards").get_child(0)
	await until(card.is_visible_in_tree)
	await menu_ready()
	Hands.poke(card)
	await frames(4)


func go_through(door):
	var room = game.level.get_instance_id()
	hero.enter(game.level.bounds(), game.level.get_node("Door%d" % (door + 1)).position)
	await until(func(): return not is_instance_id_valid(room), 5.0, "the way through the door")


## From a new run's first room to its first locked fight.
func reach_first_fight():
	await start()
	await go_through(0)


## Touches the room's first checkpoint, goes back to the start, and returns the checkpoint's place.
func reach_checkpoint():
	var place = game.level.get_node("Checkpoint1").position
	hero.enter(game.level.bounds(), place)
	await frames(5)
	hero.enter(game.level.bounds(), game.level.start())
	return place


## Skips to a room of that kind, in that region or a later one.
func reach(kind, region = 0):
	await start()
	while kind not in run.get_doors() or run.region_index < region:
		run.leave(0)
	var room = game.level.get_instance_id()
	game.level.chosen_door = run.get_doors().find(kind)
	game.level.cleared.emit()
	await until(func(): return not is_instance_id_valid(room))


## Sends the app to the background and kills it there: what it writes later is lost.
func background_and_kill():
	get_tree().root.propagate_notification(NOTIFICATION_APPLICATION_PAUSED)
	wait_for_saves()
	var file = FileAccess.get_file_as_string(SAVE) if FileAccess.file_exists(SAVE) else ""
	await open("res://arcade/title.tscn")
	if file:
		write(SAVE, file)


func press_continue():
	var button = (await open(MENU)).find_child("Continue")
	check(button.is_visible_in_tree() and button.has_focus(), "there is nothing to continue")
	shot("weapon_master_continue")
	Hands.type(KEY_ENTER)
	await get_tree().scene_changed
	if get_tree().current_scene.scene_file_path == GAME:
		adopt(get_tree().current_scene)
