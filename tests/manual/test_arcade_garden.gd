extends "res://tests/games/garden/season_case.gd"
## Follows the recipes in docs/arcade/garden.md.

const RECIPES := "res://tests/recipes/arcade/"
const ORCHARD := "user://orchard.tscn"


func _init():
	# A game that is made here would get the options of the last screen.
	Arcade.options = {}


## The Meadow, with one bed for sale, one gate and one kind of day.
func save_orchard():
	var orchard = load("res://games/garden/maps/meadow.tscn").instantiate()
	orchard.title = "Old Orchard"
	orchard.outlooks = orchard.outlooks.slice(1, 2)
	for part in ["Plots/Plot2", "Plots/Plot3", "Plots/Plot4", "Gates/West", "Gates/East"]:
		orchard.get_node(part).free()
	var scene = PackedScene.new()
	scene.pack(orchard)
	orchard.free()
	ResourceSaver.save(scene, ORCHARD)


func list_orchard(node):
	if node.scene_file_path == GAME:
		node.maps = node.maps.duplicate()
		node.maps["orchard"] = load(ORCHARD)


func test_a_fourth_garden_fits_the_menu_and_is_played_and_continued():
	save_orchard()
	get_tree().node_added.connect(list_orchard)
	var menu = await open(MENU)
	var button = menu.find_child("Crater").duplicate()
	button.name = "Orchard"
	menu.find_child("Maps").add_child(button)
	await frames(30)
	shot("garden_four_maps")
	var panel = menu.find_child("Panel").get_global_rect()
	check(Rect2(Vector2.ZERO, SCREEN).encloses(panel), "the menu leaves the screen")

	button.button_pressed = true
	menu.find_child("Normal").pressed.emit()
	await get_tree().scene_changed
	await frames(2)
	adopt(get_tree().current_scene)
	same([game.map.title, season.beds_for_sale, season.outlooks.size()], ["Old Orchard", 1, 1])
	same(season.get_raids().map(func(raid): return raid.side), ["north"])
	game.get_node("ArcadeRun").save()

	await open(MENU)
	await start({resume = true})
	same(game.map.title, "Old Orchard")


func test_a_new_plant_with_a_custom_effect():
	var garden = load(GAME).instantiate()
	planter = garden.get_node("Planter")
	planter.plant_scenes = planter.plant_scenes.duplicate()
	planter.plant_scenes.push_front(load(RECIPES + "thornbush.tscn"))
	garden.get_node("Gardener").position = Vector2(432, 240)
	add_child(garden)
	await frames(2)
	Hands.tap("garden_use")
	await frames(2)
	same(planter.plant_at(Vector2i(13, 7)).growth.species.display_name, "Thornbush")
	garden.get_node("Gardener").position = Vector2(700, 400)
	var chicken = make(
		"res://games/garden/animals/chicken.tscn",
		{position = Vector2(410, 240), speed = 0.0},
		garden
	)
	var wounds = listen(chicken.get_node("CombatStats"), ["damaged"])
	await until(wounds.size, 15.0)
	same(wounds[0][1], 8)


func test_a_new_raider_is_announced_and_comes():
	var raider = make("PlantRaider", {id = &"hare", display_name = "Hare", bounty = 7})
	var chicken = load("res://games/garden/animals/chicken.tres")
	raider.icon = chicken.icon
	raider.answer = chicken.answer
	var hare = make("res://games/garden/animals/animal.tscn", {raider = raider, speed = 90.0}, null)
	var scene = PackedScene.new()
	scene.pack(hare)
	hare.free()
	var garden = load(GAME).instantiate()
	garden.get_node("Raids").scenes = Array([scene], TYPE_OBJECT, "PackedScene", null)
	add_child(garden)
	adopt(garden)
	await frames(2)
	same(season.raiders.map(func(each): return each.id), [&"hare"])
	check(not season.get_raids().is_empty())
	clock.advance_to(23, 59)
	await until(func(): return not animals().is_empty())
	same([animals()[0].raider.display_name, animals()[0].speed], ["Hare", 90.0])
