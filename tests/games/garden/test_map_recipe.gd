extends "season_case.gd"
## Follows "Add a garden" in the designer's guide.

const ORCHARD := "user://orchard.tscn"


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
