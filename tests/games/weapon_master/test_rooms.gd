extends "run_case.gd"

const Map := preload("../../bots/hero/map.gd")


func listed_rooms():
	var rooms = []
	# Boss rush borrows its rooms from the other regions.
	for path in files(FOLDER + "regions", ".tres").filter(func(file): return not "_rush" in file):
		var region = load(path)
		for kind in ["entrances", "fights", "trials", "rests", "bosses"]:
			rooms += Array(region.get(kind)).map(ResourceUID.ensure_path)
	return rooms


func test_the_regions_list_every_room():
	var scenes = files(FOLDER + "levels", ".tscn").filter(func(path): return not "backdrop" in path)
	var rooms = listed_rooms()
	rooms.sort()
	scenes.sort()
	same(rooms, scenes)
	check(rooms.size() >= 24)


func test_from_anywhere_in_a_room_a_way_leads_to_each_door_and_chest():
	for room in listed_rooms():
		var level = load(room).instantiate()
		var map = Map.new(level, make(FOLDER + "hero/hero.tscn"))
		var start_place = map.place_under(level.get_node("%Start").position)
		var reached = map.places.keys().filter(func(place): return map.route(start_place, place))
		for goal in level.find_children("Door?") + level.find_children("Chest"):
			var end = map.place_under(goal.position)
			check(end in reached, "%s: %s is out of reach" % [room, goal.name])
			var is_dead_end = func(place): return map.route(place, end).is_empty()
			if goal.name != "Chest":
				same(reached.filter(is_dead_end), [], room + " has dead ends:")
		level.free()


func slow_test_a_bot_crosses_every_room_and_finds_every_chest():
	for room in listed_rooms():
		await start({level = room, difficulty = "easy"})
		var film = Film.new(room.get_base_dir().get_file() + "_" + room.get_file().get_basename())
		add_child(film)
		hero.stats.max_health = 1_000_000
		# The fights are won in test_bots; here they only have to be reachable.
		for monster in get_tree().get_nodes_in_group("monsters"):
			monster.stats.max_health /= 8 if monster is CombatBoss else 3
		var chests = get_tree().get_nodes_in_group("chests")
		game.add_child(Playtest.new_bot("skilled"))
		await until(func(): return run.phase == "won", 150.0, room)
		check(chests.all(func(chest): return chest.is_taken), room + " kept a chest")
		film.free()
		Hands.let_go()


func test_each_trap_hurts():
	for trap in ["spikes", "vent", "saw", "root", "shard", "pillar"]:
		await open_yard()
		var set_down = make(FOLDER + "traps/%s.tscn" % trap, {position = hero.position}, game.level)
		var damage = set_down.hitbox.hit.amount
		await until(func(): return hero.stats.health < 5000, 4.0, trap)
		same(hero.stats.health, 5000 - damage, trap)


func test_the_hero_comes_back_at_the_last_checkpoint():
	await practise("forest/briar_path")
	var checkpoint = await reach_checkpoint()
	hero.stats.take_damage(9999)
	await until(func(): return not hero.stats.is_dead())
	check(hero.position.distance_to(checkpoint) < 4 and hero.stats.is_invulnerable())


func test_a_room_that_is_played_alone_leaves_no_score_and_no_save():
	await practise("keep/kitchen")
	hero.enter(game.level.bounds(), game.level.get_node("Door1").position)
	await until(game.get_node("Results").is_visible)
	same(game.get_node("Results/%Headline").text, "Victory!")
	same([Arcade.scores.get_best("weapon_master"), FileAccess.file_exists(SAVE)], [0, false])


func test_a_room_that_is_not_there_is_named_and_the_run_is_kept():
	await start()
	var stored = FileAccess.get_file_as_string(SAVE)
	run.regions = [run.regions[0].duplicate()]
	run.regions[0].fights = ["res://gone.tscn"]
	game.level.cleared.emit()
	await until(Arcade.is_asking)
	check("no room res://gone.tscn" in Arcade.get_node("Dialog/%Message").text)
	Arcade.get_node("Dialog").cancel()
	await frames(5)
	same(get_tree().current_scene.scene_file_path, MENU)
	same(FileAccess.get_file_as_string(SAVE), stored)


func test_from_a_ledge_the_floor_shows_above_the_buttons():
	for room in listed_rooms():
		await start({level = room})
		if not game.level.has_node("Waves"):
			continue
		game.level.get_node("Waves").process_mode = PROCESS_MODE_DISABLED
		var ground = game.level.get_node("%Ground")
		var cells = ground.get_used_cells().filter(func(cell): return cell.y > 0 and cell.x > 1)
		cells = cells.filter(func(cell): return cell.x < ground.get_used_rect().end.x - 2)
		cells.sort_custom(func(one, other): return one.y < other.y)
		var top = ground.map_to_local(cells[0]) - Vector2(0, 17)
		hero.enter(game.level.bounds(), top)
		await frames(45)
		var ray = PhysicsRayQueryParameters2D.create(top, top + Vector2(0, 400), 1)
		var under = hero.get_world_2d().direct_space_state.intersect_ray(ray).position
		var to_screen = get_viewport().canvas_transform
		check((to_screen * under).y < game.find_child("Weapons").global_position.y, room)
		check((to_screen * hero.hurt_box().position).y > 56, room + " hides the hero")


func test_what_heals_waits_under_the_hero_for_a_wound():
	for kind in ["potion", "ration"]:
		await open_yard()
		game.get_node("Rooms").drop(kind, hero.position, false)
		await frames(10)
		same(get_tree().get_node_count_in_group("pickups"), 1)
		hero.stats.health -= 100
		await frames(3)
		same(hero.stats.health, hero.stats.max_health, kind)


func test_a_monster_that_leaves_its_room_comes_back_or_is_slain():
	await open_yard()
	var stray = summon("slime", 120)
	var doomed = summon("slime", -2000)
	var deaths = listen(doomed.stats, ["died"])
	stray.position.y = 3000
	await frames(130)
	check(game.level.bounds().has_point(stray.position) and not stray.stats.is_dead())
	same(deaths.size(), 1)


func test_the_backdrop_fills_a_window_of_any_shape():
	var usual = get_window().size
	for room in ["forest/woodcutters_camp", "cavern/still_pool", "keep/kitchen"]:
		await practise(room)
		for size in [Vector2i(640, 690), Vector2i(390, 844), Vector2i(1400, 400), usual]:
			get_window().size = size
			await frames(30)
			var screen = get_viewport().get_visible_rect()
			for picture in game.level.get_node("Backdrop").layers.map(
				func(it): return it.get_child(0)
			):
				var area = picture.get_global_transform_with_canvas() * picture.get_rect()
				check(area.position.y <= 0 and area.end.y >= screen.end.y, str(room, size, area))
