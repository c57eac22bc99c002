extends "arcade_case.gd"
## What the tests of medals, modes and Continue share.

const MODES := "res://arcade/progress/medals_and_modes.tscn"
const CHALLENGE := "res://games/ring/challenge.tscn"
const CAREER := "user://career.json"
const IDS := ["garden", "ring", "weapon_master", "artillery"]


func game_of(id):
	return load("res://games/%s/game.tres" % id)


func held(id):
	return Arcade.medals.held_in(game_of(id)).map(func(medal): return medal.title)


## The first so many of the game's medals, unannounced.
func give_medals(id, count):
	for medal in game_of(id).medals.slice(0, count):
		Arcade.medals.note(game_of(id), medal.feat, medal.goal)


func install(fixture, path):
	write(path, FileAccess.get_file_as_string("res://tests/fixtures/%s.json" % fixture))


## Continues the saved run, of which nothing may be left out.
func resume_whole(scene):
	var game = await open(scene, {resume = true})
	same(Arcade.is_asking(), false, "something was refused or skipped:")
	return game


func open_modes(id):
	return await open(MODES, {game = game_of(id).resource_path})


func arrive(path):
	await until(func(): return screen() == ResourceUID.ensure_path(path), 2.0, "the way to " + path)
	await frames(3)
	await menu_ready()
	return get_tree().current_scene


## Unlocks a mode and begins it by touch, as a player would.
func begin_mode(id, mode):
	give_medals(id, 3)
	Hands.poke((await open_modes(id)).get_node("%Modes").get_node(mode.to_pascal_case()))
	return await arrive(game_of(id).game_scene)


func card_of(id):
	return get_tree().current_scene.find_child(id.to_pascal_case())


## Closes the app, as far as a game can tell, and continues from the title.
func leave_and_continue(id):
	Arcade.leaving.emit()
	await open(TITLE)
	Hands.poke(card_of(id).get_node("%Continue"))
	return await arrive(game_of(id).game_scene)


func answer(caption):
	await until(Arcade.is_asking, 1.0, "a question")
	for button in Arcade.get_node("Dialog/%Answers").get_children():
		if button.visible and button.text == caption:
			button.pressed.emit()
	await frames(3)


func toast():
	var layer = Arcade.get_node("MedalToast")
	var labels = [layer.get_node("%Headline"), layer.get_node("%Detail")]
	return labels.map(func(label): return label.text) if layer.visible else []


## The texts of each row in the table of scores on a screen.
func rows_of(page):
	var texts = func(row): return row.get_children().map(func(label): return label.text)
	return page.get_node("%Table").get_children().map(texts)
