extends "combat_case.gd"


func test_the_defaults():
	var plain = CombatStatus.new()
	same(values_of(plain, ["id", "icon", "tick_hit", "max_stacks"]), [&"", null, null, 1])
	same(
		values_of(plain, ["seconds", "tick_seconds", "speed_factor", "damage_taken_factor"]),
		[3.0, 1.0, 1.0, 1.0]
	)


func test_three_seconds_give_three_ticks_the_first_after_one():
	var stats = fighter()
	var fire = burn()
	var heard = listen(stats, ["status_changed"])
	stats.apply_status(fire)
	var healths = []
	for seconds in [0.95, 0.05, 1.0, 1.0, 5.0]:
		stats.advance(seconds)
		healths.append(stats.health)
	same(healths, [100, 95, 90, 85, 85])
	check(heard == [["status_changed", fire, 1], ["status_changed", fire, 0]], str(heard))


func test_any_cut_of_time_gives_the_same_signals():
	var stories = []
	for pieces in [1, 7, 60, 333]:
		var stats = fighter()
		var heard = listen(stats, ["damaged", "status_changed"])
		stats.apply_status(status(&"marked", {seconds = 1.5, damage_taken_factor = 2.0}))
		stats.apply_status(burn({tick_seconds = 0.7}))
		for piece in pieces:
			stats.advance(4.0 / pieces)
		stories.append(heard.map(func(each): return each[1] if each[1] is int else each[1].id))
	same(stories[0], [&"marked", &"burn", 10, 10, &"marked", 5, 5, &"burn"])
	same(stories.count(stories[0]), 4)


func test_applying_again_restarts_its_time_and_each_stack_adds_a_tick_hit():
	var stats = fighter()
	var heard = listen(stats, ["status_changed"])
	for again in 3:
		stats.apply_status(burn({max_stacks = 2}))
		stats.advance(1.0)
	same([stats.health, stats.get_stacks(&"burn"), column(heard, 2)], [75, 2, [1, 2]])
	near(stats.get_status_seconds(&"burn"), 2.0)
	stats.advance(9.0)
	same([stats.health, stats.get_stacks(&"burn")], [55, 0])


func test_renewing_it_faster_than_it_ticks_does_not_put_the_ticks_off():
	var stats = fighter()
	for again in 8:
		stats.apply_status(burn())
		stats.advance(0.25)
	same(stats.health, 90)


func test_with_0_seconds_it_lasts_until_it_is_removed():
	var stats = fighter()
	stats.apply_status(status(&"curse", {seconds = 0.0}))
	stats.advance(INF)
	same([stats.get_stacks(&"curse"), stats.get_status_seconds(&"curse")], [1, INF])
	var heard = listen(stats, ["status_changed"])
	stats.remove_status(&"unknown")
	stats.remove_status(&"curse")
	same([stats.get_statuses().size(), column(heard, 2)], [0, [0]])


func test_one_that_ticks_for_ever_cannot_hang_a_call():
	var stats = fighter()
	stats.apply_status(status(&"itch", {seconds = 0.0, tick_hit = hit(0)}))
	await refused(stats.advance.bind(INF), ["CombatStats", "seconds", "too many hits"])


func test_the_speed_factor_includes_them():
	var stats = fighter({sprint_held = true})
	stats.apply_status(status(&"slow", {speed_factor = 0.5, seconds = 1.0}))
	stats.apply_status(status(&"haste", {speed_factor = 1.5}))
	same(stats.get_speed_factor(), 1.5)
	stats.advance(1.0)
	same(stats.get_speed_factor(), 3.0)


func test_death_clears_all_and_a_tick_credits_whoever_applied_it():
	var wizard = fighter({team = 1}).get_parent()
	var stats = fighter({health = 18})
	stats.apply_status(status(&"curse", {seconds = 0.0}))
	stats.take_hit(hit(10, {statuses = [burn()]}), wizard)
	var heard = listen(stats, ["killed", "status_changed"])
	stats.advance(9.0)
	same(names_of(heard), ["status_changed", "status_changed", "killed"])
	check(heard[2][1] == wizard)
	stats.apply_status(burn())
	stats.revive()
	same(stats.get_statuses().size(), 0)


func test_it_goes_on_when_its_source_is_freed():
	var wizard = make("Node2D")
	var stats = fighter({health = 10})
	var heard = listen(stats, ["killed"])
	stats.apply_status(burn(), wizard)
	wizard.free()
	stats.advance(2.0)
	same(heard, [["killed", null]])


func test_a_hits_statuses_come_after_its_damage_and_not_to_the_dead_or_immune():
	var mark = status(&"marked", {damage_taken_factor = 2.0})
	var blow = hit(10, {statuses = [mark, null, burn()]})
	var stats = fighter()
	same([stats.take_hit(blow), stats.take_hit(blow), stats.get_statuses().size()], [10, 20, 2])
	var imp = defended({resistances = {&"fire": 1.0}})
	var weakling = fighter({health = 5})
	for target in [imp, weakling]:
		target.take_hit(blow)
	check(imp.get_statuses() == [mark] and weakling.get_statuses().is_empty())


func test_a_handler_may_cure_it_between_two_ticks_of_one_advance():
	var stats = fighter()
	stats.damaged.connect(stats.remove_status.bind(&"burn").unbind(3))
	stats.apply_status(burn())
	stats.advance(3.0)
	same(stats.health, 95)


func test_it_runs_by_itself_and_is_idle_afterwards():
	var busy_nodes = Performance.get_custom_monitor.bind("Arcade Kit/Busy nodes")
	var stats = make("CombatStats")
	stats.take_hit(hit(0, {statuses = [burn(), status(&"curse", {seconds = 0.0})]}))
	await frames(185)
	same([stats.health, stats.get_stacks(&"curse"), busy_nodes.call()], [85, 1, 0])


func test_a_saved_status_keeps_its_resource_beat_and_credit():
	var fire = burn({max_stacks = 3})
	var wizard = make("Node2D")
	var stats = fighter({health = 20})
	stats.apply_status(fire, wizard)
	stats.apply_status(fire, wizard)
	stats.advance(1.5)
	var twin = fighter()
	var heard = listen(twin, ["status_changed", "killed"])
	check(twin.set_state(through_json(stats.get_state())), twin.last_error)
	check(heard == [["status_changed", fire, 2]], str(heard))
	twin.advance(0.45)
	same(twin.health, 10)
	twin.advance(0.05)
	check(heard[-1] == ["killed", wizard], str(heard))


func test_a_saved_status_goes_on_though_no_resource_for_it_is_loaded():
	var stats = fighter()
	stats.apply_status(burn({id = &"forgotten"}), "a trap")
	var state = through_json(stats.get_state())
	stats.free()
	var twin = fighter({health = 10})
	check(twin.set_state(state), twin.last_error)
	var heard = listen(twin, ["damaged"])
	twin.advance(9.0)
	same([twin.health, heard[0]], [85, ["damaged", 5, "a trap", false]])


func test_a_replica_shows_the_servers_statuses_and_ticks_none():
	var fire = burn({id = &"tar", max_stacks = 3, speed_factor = 0.5})
	var server = fighter()
	var client = fighter({replica = true})
	var heard = listen(client, ["status_changed"])
	for again in 2:
		server.apply_status(fire)
		client.status_stacks = bytes_to_var(var_to_bytes(server.status_stacks))
	client.advance(9.0)
	same([client.health, client.get_speed_factor(), client.get_stacks(&"tar")], [100, 0.5, 2])
	server.advance(9.0)
	client.status_stacks = server.status_stacks
	check(column(heard, 2) == [1, 2, 0] and heard[0][1] == fire, str(heard))
