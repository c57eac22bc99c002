extends SceneTree
## Runs in an empty project that holds nothing but the addon.


func _initialize():
	var world = Node2D.new()
	var clock = GameClock.new()
	var player = Node2D.new()
	var stats = CombatStats.new()
	var plant = PlantAreaOfEffect.new()
	var bar = load("res://addons/arcade_kit/hud/player_stamina_bar.tscn").instantiate()
	var gallery = load("res://addons/arcade_kit/gallery/gallery.tscn").instantiate()
	stats.kind = "player"
	plant.effect_type = "poison"
	bar.stats = stats
	player.add_child(stats)
	for node in [clock, player, plant, bar, gallery]:
		world.add_child(node)
	root.add_child(world)
	await process_frame
	stats.change_stamina(-100)
	clock.advance_minutes(5)
	print("bar %d %s, health %d" % [bar.value, bar.get_node("Number").text, stats.health])
	quit()
