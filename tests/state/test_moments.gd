extends TestCase
## Saving and restoring at the awkward moments.

const BOXER := preload("../fixtures/boxer_v1.tres")


func copy_state(from, to):
	check(to.set_state(JSON.parse_string(JSON.stringify(from.get_state()))), to.last_error)


func new_plant(parent):
	var body = make("Node2D", {}, parent)
	make("CombatStats", {name = "Stats", kind = "plant"}, body)
	make("PlantAreaOfEffect", {name = "Area", effect_type = "poison"}, body)
	return make("PlantGrowth", {name = "Growth"}, body)


func test_restoring_awards_no_life_and_takes_none():
	var stats = make("CombatStats")
	var board = make("Scoreboard")
	var lives = make("Lives", {stats = stats, scoreboard = board})
	var bar = make("SplitHealthBar", {stats = stats})
	copy_state(make("Scoreboard", {score = 120_000}), board)
	copy_state(make("CombatStats", {health = 0}), stats)
	same([lives.lives, stats.is_dead(), bar.value], [3, true, 0.0])
	copy_state(make("CombatStats", {max_health = 300, health = 200}), stats)
	same([stats.health, bar.value, bar.max_value], [200, 200.0, 300.0])


func test_a_state_wins_over_a_config_file_before_the_tree_too():
	var stats = make("CombatStats", {config_path = "res://tests/fixtures/player_v1.json"}, null)
	copy_state(make("CombatStats", {health = 7}), stats)
	add_child(stats)
	same(stats.health, 7)


func test_a_restored_sprint_runs_on_by_itself_with_all_its_signals():
	var stats = make("CombatStats")
	copy_state(make("CombatStats", {stamina = 10, sprint_held = true}), stats)
	var heard = listen(stats, ["exhausted"])
	await frames(10)
	same([stats.stamina, heard], [0, [["exhausted"]]])


func test_a_save_as_the_day_turns_loses_no_minute():
	var farm = make("Node2D")
	var clock = make("GameClock", {auto_advance = false, hour = 23, minute = 30}, farm)
	var growth = new_plant(farm)
	var save = make("ArcadeSave")
	clock.day_passed.connect(func(): save.data = save.capture(farm))
	clock.advance_minutes(40)
	check(save.restore(farm, save.data), save.last_error)
	clock.advance_minutes(10)
	same([clock.get_time_text(), growth.minutes_in_stage], ["00:10", 40])


func test_loading_in_a_handler_ends_the_span_that_was_passing():
	var clock = make("GameClock", {auto_advance = false})
	var morning = clock.get_state()
	clock.day_passed.connect(clock.set_state.bind(morning))
	clock.advance_minutes(1200)
	same([clock.day, clock.get_time_text()], [0, "06:00"])


func test_a_dead_plant_comes_back_in_any_order():
	make("GameClock", {auto_advance = false})
	for parts in [["Growth", "Area", "Stats"], ["Stats", "Area", "Growth"]]:
		var living = new_plant(self)
		living.growth_stage = "adult"
		var dead = new_plant(self)
		dead.get_node("../Stats").take_damage(100)
		for part in parts:
			copy_state(living.get_node("../" + part), dead.get_node("../" + part))
		same([dead.growth_stage, dead.get_node("../Area").growth_stage], ["adult", "adult"])


func new_duel():
	var field = make("Node")
	var crew = {
		meter = make("PowerMeter", {name = "Meter"}, field),
		aim = make("BarrelAim", {name = "Aim"}, field),
		duel = make("ArtilleryMatch", {name = "Duel", rounds_to_win = 1}, field),
	}
	var gunner = make("ArtilleryGunner", crew.merged({name = "Gunner"}), field)
	gunner.duel.turn_started.connect(gunner.take_turn.unbind(1))
	return gunner


func test_a_gunner_saved_in_mid_aim_plays_on_in_real_frames():
	var gunners = [new_duel(), new_duel()]
	var save = make("ArcadeSave")
	gunners[0].duel.start()
	await until(func(): return gunners[0].meter.power > 20.0)
	check(save.restore(gunners[1].get_parent(), save.capture(gunners[0].get_parent())))
	var heard = gunners.map(func(gunner): return listen(gunner.duel, ["exploded", "match_ended"]))
	await until(func(): return gunners[0].duel.phase == "ended", 600.0)
	check(heard[0].size() > 2 and heard[0] == heard[1], str(heard))


func test_a_replay_that_is_being_watched_goes_on():
	var screens = [make("BoxingMatch", {opponent = BOXER}), make("BoxingMatch", {opponent = BOXER})]
	check(screens[0].play_replay("res://tests/fixtures/replay_v1.json"))
	screens[0].advance(9.3)
	copy_state(screens[0], screens[1])
	var signals = ["attack_started", "points_changed", "match_ended", "replay_finished"]
	var heard = screens.map(listen.bind(signals))
	screens.map(func(screen): screen.advance(INF))
	check(heard[0].size() > 4 and heard[0] == heard[1])


func test_a_match_opens_after_its_boxer_has_been_retuned():
	var boxing = make("BoxingMatch", {opponent = BOXER})
	boxing.start()
	boxing.advance(2.0)
	var later = make("BoxingMatch", {opponent = BoxerProfile.new()})
	copy_state(boxing, later)
	var heard = [boxing, later].map(listen.bind(["attack_started"]))
	[boxing, later].map(func(each): each.advance(30.0))
	var names = heard.map(func(all): return all.map(func(each): return each[1].attack_name))
	check(names[0] and names[0] == names[1] and boxing.get_state() == later.get_state())
