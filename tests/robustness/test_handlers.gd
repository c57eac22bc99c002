extends TestCase
## Every signal meets a handler that calls back in, removes, reparents or frees its emitter.
## Godot forbids `free` there, for any node, so that one is an error; but it must not crash.


## Each returns a node, and the calls that between them make it emit all of its signals.
func stories():
	var victim = make("CombatStats", {max_health = 9999}, make("Node2D"))
	var clock = make("GameClock", {auto_advance = false})
	for kind in ["player", "animal"]:
		make("CombatStats", {kind = kind}, make("Node2D"))
	var crop = make("PlantSpecies", {harvest_yield = 99})
	var ripe = make("PlantGrowth", {species = crop, growth_stage = "adult"}, make("Node2D"))
	var duel = make("ArtilleryMatch")
	duel.start()
	var cluster = make(
		"ArtilleryShell",
		{fragments = 2, damage = 999, splash_radius = 2000.0, crater_radius = 1000.0}
	)
	var ladders_duel = make("ArtilleryMatch", {shells = [cluster]})
	var burn = make("CombatStatus", {tick_hit = CombatHit.new(), tags = [&"hot"]})
	var pick_up = make("CombatHit", {heals = true, upgrade = make("CombatUpgrade")})
	var coin = PackedScene.new()
	coin.pack(make("Node2D"))
	var prey = make("CombatStats", {attributes = {experience_reward = 1}}, make("Node2D"))
	var wielder = make("CombatStats", {}, make("Node"))
	var rack = make("WeaponRack", {weapons = [make("Weapon")], wielder = wielder})
	rack.wielder.take_damage(40)
	return {
		ArcadeSave = [load_a_spawned_node],
		CombatStats =
		[
			["set_display_divisor", 2],
			["set_sprint_held", true],
			["advance", 9.0],
			["take_damage", 9],
			["heal", 1],
			["set_max_stamina", 600],
			["take_hit", pick_up],
			slay.bind(prey),
			["apply_status", burn],
			["advance", 2.0],
			["take_damage", 999],
			["take_damage", 1],
			["revive"]
		],
		CombatLevels = [["add_experience", 12]],
		LootTable =
		[
			["set_entries", {coin = 1}],
			["set_scenes", {coin = coin}],
			["set_stats", prey],
			prey.take_damage.bind(999),
			frames
		],
		CombatPool = [["try_spend", 1.0]],
		CombatHitbox2D = [meet_hurtbox.bind("2D", CircleShape2D.new(), victim)],
		CombatHitbox3D = [meet_hurtbox.bind("3D", SphereShape3D.new(), victim)],
		CombatSpace2D = [use_space.bind("2D", CircleShape2D.new(), victim)],
		CombatSpace3D = [use_space.bind("3D", SphereShape3D.new(), victim)],
		CombatAbility =
		[
			["set_cooldown", 1.0],
			["set_target_hit", CombatHit.new()],
			["try_use", victim],
			["try_use", victim],
			["advance", 1.0],
			["set_cast_seconds", 1.0],
			["try_use", victim],
			["cancel"]
		],
		PlayerStaminaBar = [["set_stats", victim]],
		GameClock = [["advance_minutes", 1100]],
		Weather = [["set_weather", "blizzard"]],
		PlantAreaOfEffect =
		[
			["set_effect_type", "poison"],
			frames.bind(7),
			clock.advance_minutes.bind(60),
			["set_effect_type", "eat"],
			clock.advance_minutes.bind(1),
			frames.bind(2)
		],
		PlantGrowth = [["set_growth_stage", "dead"]],
		GardenGoal = [["set_seeds", 0], ["try_plant", crop], ["try_harvest", ripe]],
		PlantSeason =
		[
			["set_raiders", [make("PlantRaider", {threat = 9.0})]],
			["set_sides", ["west"]],
			["set_days", 1],
			["set_starting_coins", 0],
			["set_clock", clock],
			["start"],
			["give", make("PlantWare"), 1],
			["try_plant", crop],
			clock.advance_to.bind(6)
		],
		Scoreboard = [["add_points", 1]],
		Lives = [["gain_life"], ["lose_life"], ["set_lives", 1], ["lose_life"]],
		ComboMeter = [["register_hit"], ["advance", 9.0]],
		WeaponRack =
		[["set_weapons", [make("Weapon")]], ["strike", victim], ["set_wielder", victim]],
		CombatLoadout =
		[
			["set_pool", [make("CombatUpgrade", {id = &"edge"})]],
			["set_rack", rack],
			["grant_picks", 1],
			["choose", 0],
			["strike", victim, 1.0, "swing"]
		],
		CombatRun =
		[["set_regions", [make("CombatRegion", {plan = ["boss"], bosses = ["lair"]})]], ["start"]],
		PowerMeter = [["set_power", 5.0]],
		BarrelAim = [["set_angle", -5.0]],
		ArtilleryMatch =
		[
			["set_shells", [cluster, make("ArtilleryShell", {damage = 999, splash_radius = 60.0})]],
			["set_rounds_to_win", 1],
			["start"],
			["fire", -45.0, 50.0],
			["advance", 99.0],
			["start"],
			["fire", 0.0, 0.0, 1],
			["set_base_power", 0.0],
			["start"],
			["fire", -70.0, 0.0, 1],
			["advance", 99.0],
			["set_shells", [make("ArtilleryShell", {roll_seconds = 0.1, fire_radius = 999.0})]],
			["set_fuel_per_turn", 9.0],
			["start"],
			["fire", -45.0, 30.0],
			["advance", 99.0]
		],
		ArtilleryLadder =
		[
			["set_duel", ladders_duel],
			["set_rivals", [make("ArtilleryRival")]],
			["start"],
			["begin_round"],
			ladders_duel.fire.bind(-45.0, 60.0),
			ladders_duel.advance.bind(99.0),
			["end_round"]
		],
		ArtilleryGunner =
		[
			["set_duel", duel],
			["set_meter", make("PowerMeter")],
			["set_aim", make("BarrelAim")],
			["take_turn"]
		],
		BoxingMatch =
		[
			["set_opponent", load("res://tests/fixtures/boxer_v1.tres")],
			["play_replay", "res://tests/fixtures/replay_v1.json"],
			["advance", 999.0],
			["set_opponent", null],
			["start"],
			["advance", 999.0],
			["set_opponent", trickster()],
			["start"],
			["advance", 2.5],
			["press", "left_punch"],
			["advance", 0.5],
			["press", "dodge_left"],
			["advance", 4.5],
			["press", "right_punch"],
			["advance", 1.0]
		],
		BoxingCareer = [["set_wins", 1]],
		SettingsFile = [["set_value", "key", true]],
	}


## His charge can be stopped at any time, and one dodge draws the answer that holds his secret.
func trickster():
	var charge = {
		attack_name = "charge",
		kind = "charge",
		wind_up = 2.0,
		charge_window = 2.0,
		opening_hits = 0
	}
	var answer = {
		attack_name = "answer",
		dodge_left = false,
		wind_up = 9.0,
		secret_punch = "right_body",
		secret_window = 8.9
	}
	var attacks = [charge, {}, answer].map(func(terms): return make("BoxerAttack", terms))
	var pattern = make("BoxerPattern", {steps = ["charge", "wait 1", "jab"]})
	return make(
		"BoxerProfile",
		{attacks = attacks, patterns = [pattern], side_dodges = 1, side_answers = ["answer"]}
	)


func meet_hurtbox(dimension, shape, victim):
	var hitbox = find_children("*", "CombatHitbox" + dimension, true, false)[0]
	hitbox.hit = CombatHit.new()
	hitbox.max_targets = 1
	for box in [hitbox, make("CombatHurtbox" + dimension, {stats = victim})]:
		make("CollisionShape" + dimension, {shape = shape}, box)
	await frames(5)


func use_space(dimension, shape, victim):
	var space = find_children("*", "CombatSpace" + dimension, true, false)[0]
	var hurtbox = make("CombatHurtbox" + dimension, {stats = victim})
	make("CollisionShape" + dimension, {shape = shape}, hurtbox)
	var way = Vector2.RIGHT if dimension == "2D" else Vector3.RIGHT
	var shots = make("CombatProjectile", {hit = CombatHit.new(), count = 3, burst_radius = 1.0})
	for call in [["fire", shots, -way, way], ["ray", shots.hit, -way, way], ["advance", 1.0]]:
		if is_instance_valid(space):
			space.callv(call[0], call.slice(1))


func load_a_spawned_node():
	var save = find_children("*", "ArcadeSave", true, false)[0]
	var level = make("Node2D")
	write("user://thing.tscn", '[gd_scene format=3]\n[node name="Thing" type="Node2D"]')
	save.spawnable = [load("user://thing.tscn")]
	level.add_child(save.spawnable[0].instantiate())
	check(save.save_scene(level, "user://story.json"))
	level.get_child(0).free()
	check(save.load_scene(level, "user://story.json"))


## By the stats that the story is about, which are the newest.
func slay(prey):
	prey.take_damage(999, find_children("*", "CombatStats", true, false)[-1])


func misbehave(node, deed):
	match deed:
		"call back":
			for property in ClassDB.class_get_property_list(node.get_class(), true):
				if ClassDB.class_get_property_setter(node.get_class(), property.name):
					node.set(property.name, node.get(property.name))
		"remove":
			node.get_parent().remove_child(node)
		"reparent":
			node.reparent(make("Node2D"))
		"queue_free":
			node.queue_free()
		"free":
			node.free()


## Returns whether the node was still there after its story.
func tell(type, signal_name, deed):
	var story = stories()[type]
	var node = make(type, {}, make("Node2D"))
	var came = listen(node, [signal_name])
	node.connect(signal_name, func(..._arguments): misbehave(node, deed), CONNECT_ONE_SHOT)
	for step in story:
		if step is Callable:
			await step.call()
		elif is_instance_valid(node):
			node.callv(step[0], step.slice(1))
	check(not came.is_empty(), "%s.%s never came" % [type, signal_name])
	var has_survived = is_instance_valid(node)
	if has_survived:
		node.free()
	await frames()
	for child in get_children():
		child.free()
	return has_survived


func test_every_signal_survives_its_handlers():
	for type in kit_classes():
		for info in ClassDB.class_get_signal_list(type, true):
			for deed in ["call back", "remove", "reparent", "queue_free"]:
				await tell(type, info.name, deed)
				same(log.take(), [], "%s.%s, %s:" % [type, info.name, deed])


## The editor's binary refuses, and the node lives on. A release export frees it, and may complain.
func test_free_in_a_handler_is_an_error_of_the_engine_and_no_crash():
	var complaint = "locked" if OS.is_debug_build() else "while a signal is being emitted"
	for type in kit_classes():
		for info in ClassDB.class_get_signal_list(type, true):
			var what = "%s.%s:" % [type, info.name]
			var story = func(): same(await tell(type, info.name, "free"), OS.is_debug_build(), what)
			var logged = await provoke(story)
			check(logged or not OS.is_debug_build(), what + " the engine did not object")
			same(logged.filter(func(entry): return complaint not in entry), [], what)


func test_a_creature_that_is_leaving_stays_gone_if_a_handler_pauses_or_disables_it():
	var area = make("PlantAreaOfEffect")
	for deed in ["pause", "disable"]:
		var body = make("Node2D")
		make("CombatStats", {}, body)
		await frames(7)
		var heard = listen(area, ["entity_entered", "entity_exited"])
		var stop = func(entity):
			if deed == "pause":
				get_tree().paused = true
				get_tree().paused = false
			else:
				entity.process_mode = PROCESS_MODE_DISABLED
				entity.process_mode = PROCESS_MODE_INHERIT
		area.entity_exited.connect(stop, CONNECT_ONE_SHOT)
		body.free()
		same(area.get_entities_in_range().size(), 0, deed)
		await frames(7)
		same(heard.size(), 1, deed)


func test_a_plants_handlers_may_free_its_target():
	for signal_name in ["entity_entered", "effect_applied", "entity_eaten", "entity_exited"]:
		var clock = make("GameClock", {auto_advance = false})
		var effect = "poison" if signal_name == "effect_applied" else "eat"
		var areas = range(2).map(
			func(_each): return make("PlantAreaOfEffect", {effect_type = effect})
		)
		var heard = areas.map(listen.bind(["entity_entered", "entity_exited"]))
		var animal = make("CombatStats", {kind = "animal"}, make("Node2D"))
		areas[0].connect(signal_name, func(entity, ..._rest): entity.free())
		await frames(7)
		clock.advance_minutes(5)
		await frames(7)
		check(not is_instance_valid(animal))
		for crossings in heard:
			check(
				(
					crossings.map(func(each): return each[0])
					in [[], ["entity_entered", "entity_exited"]]
				),
				str(crossings)
			)
		for child in get_children():
			child.free()
