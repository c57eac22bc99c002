extends TestCase

const Bot := preload("../bots/horde_bot.gd")
const HORDE := "res://addons/arcade_kit/samples/horde/"

var horde
var crowd
var witch
var most_monsters := 0


func enter():
	get_tree().change_scene_to_file(HORDE + "horde.tscn")
	await get_tree().scene_changed
	horde = get_tree().current_scene
	crowd = horde.get_node("Crowd")
	witch = crowd.get_node("Witch")
	most_monsters = 0
	await frames(2)


## Returns whether the witch has won. `walk` is called ten times a second.
func play_night(walk, favourites = Bot.FAVOURITES, title = ""):
	await enter()
	var next_shot = 15.0
	while not horde.get_node("%Ending").visible and horde.seconds < 480.0:
		if get_tree().paused:
			Bot.pick(horde, favourites)
		else:
			walk.call(horde)
		most_monsters = maxi(most_monsters, crowd.monsters.size())
		await frames(6)
		if title and horde.seconds > next_shot:
			shot("%s_%03d" % [title, next_shot])
			next_shot += 30.0
	Hands.let_go()
	return horde.get_node("%Ending").visible and not witch.stats.is_dead()


func summary():
	var level = witch.get_node("Levels").level
	var figures = [horde.seconds, level, horde.kills, witch.stats.health, most_monsters]
	return "%d s, level %d, %d felled, %d health, at most %d monsters" % figures
