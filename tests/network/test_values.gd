extends "network_case.gd"
## What a client's creature shows.


func build(level):
	var ring = upgrade(
		&"ring", {modifiers = [modifier(&"max_health", {add = 50.0})], tags = [&"rich"]}
	)
	var parts = {
		Mana = ["CombatPool", {per_second = 7.0, delay = 0.5}],
		Levels = ["CombatLevels", {per_level = [modifier(&"attack", {add = 2.0})]}],
		Gear = ["CombatLoadout", {pool = [ring]}],
		Smite = ["CombatAbility", {cast_seconds = 0.5, cooldown = 2.0, max_charges = 2}],
	}
	creature(level, "Hero", {team = 1, attributes = {&"attack": 10.0}}, parts)


func stats_of(level):
	return level.get_node("Hero/Stats")


func test_offline_it_changes_nothing():
	var hero = creature(self, "Hero").get_node("Stats")
	await frames(3)
	hero.take_damage(30)
	same([hero.health, hero.replica], [70, false])


func test_a_client_gets_stats_attributes_pools_levels_and_gear():
	var client = await start(build)
	var heard = listen(client.get_node("Hero/Levels"), ["levelled_up"])
	var stats = stats_of(server)
	stats.take_damage(40)
	stats.set_base(&"attack", 12.0)
	stats.add_modifiers(&"charm", [modifier(&"resistance.fire", {add = 0.25})])
	stats.team = 3
	server.get_node("Hero/Levels").add_experience(30)
	server.get_node("Hero/Gear").give(&"ring")
	server.get_node("Hero/Mana").max_value = 60.0
	await frames(ROUND_TRIP)
	same(Readings.of(client), Readings.of(server))
	var copy = stats_of(client)
	same([copy.max_health, copy.get_base(&"max_health"), copy.has_tag(&"rich")], [150, 100.0, true])
	same([copy.get_attribute(&"attack"), copy.attributes[&"attack"]], [16.0, 12.0])
	same([column(heard, 1), copy.replica, stats.replica], [[2, 3], true, false])


func test_timers_run_on_the_client_with_only_the_time_sent():
	var client = await start(build)
	var stats = stats_of(server)
	stats.take_hit(hit(1, {statuses = [SLOW]}))
	stats.make_invulnerable(1.0)
	stats.change_stamina(-400)
	server.get_node("Hero/Mana").try_spend(50.0)
	server.get_node("Hero/Smite").try_use()
	await frames(40)
	var sent = wire_of(server).sent_bytes
	await frames(15)
	check(stats_of(client).is_invulnerable())
	await frames(15)
	check(wire_of(server).sent_bytes - sent < 20 and not stats_of(client).is_invulnerable())
	near(stats_of(client).get_status_seconds(&"slow"), stats.get_status_seconds(&"slow"), 0.06)
	near(stats_of(client).stamina, stats.stamina, 3)
	var both = [client, server]
	var mana = both.map(func(level): return level.get_node("Hero/Mana").value)
	var cooldowns = both.map(func(level): return level.get_node("Hero/Smite").get_cooldown_ratio())
	near(mana[0], mana[1], 0.4)
	near(cooldowns[0], cooldowns[1], 0.03)
	check(mana[0] > 53.0 and cooldowns[0] < 0.7 and stats_of(client).get_speed_factor() == 0.5)
	await frames(500)
	same(Readings.of(client), Readings.of(server))


func test_timers_cost_little_at_other_rates_of_physics():
	var client = await start(build)
	for rate in [30, 144, 60]:
		Engine.physics_ticks_per_second = rate
		await frames(5)
		stats_of(server).apply_status(SLOW)
		stats_of(server).change_stamina(-400)
		server.get_node("Hero/Mana").value = 10.0
		var sent = wire_of(server).sent_packets
		await frames(100)
		check(wire_of(server).sent_packets - sent <= 6, "at %d ticks a second" % rate)
		near(stats_of(client).stamina, stats_of(server).stamina, 5)


func test_timers_wait_for_a_server_that_stalls():
	var client = await start(build)
	server.get_node("Hero/Mana").value = 10.0
	stats_of(server).apply_status(status(&"curse", {seconds = 9.0}))
	await frames(60)
	# In one process no frames can be lost, but packets can stop.
	wire_of(client).delay_frames = 90
	var before = stats_of(client).get_status_seconds(&"curse")
	await frames(85)
	check(before - stats_of(client).get_status_seconds(&"curse") < 0.8)
	await frames(120)
	var seconds = [client, server].map(
		func(level): return stats_of(level).get_status_seconds(&"curse")
	)
	near(seconds[0] - seconds[1], 1.5, 0.06)


func test_timers_follow_the_servers_time_scale():
	var client = await start(build)
	stats_of(server).apply_status(SLOW)
	Engine.time_scale = 0.1
	for frame in 100:
		await frames()
		var seconds = stats_of(client).get_status_seconds(&"slow")
		check(frame < 3 or absf(seconds - stats_of(server).get_status_seconds(&"slow")) < 0.06)


func test_an_idle_creature_sends_nothing():
	var client = await start(build)
	stats_of(server).take_damage(30)
	stats_of(server).apply_status(status(&"blessed", {seconds = 0.0}))
	await frames(ROUND_TRIP)
	var before = [wire_of(server).sent_bytes, wire_of(client).sent_bytes]
	await frames(300)
	same([wire_of(server).sent_bytes, wire_of(client).sent_bytes], before)
	same(stats_of(client).get_status_seconds(&"blessed"), INF)


func test_time_that_stands_still_on_the_server_does_so_on_the_client():
	var client = await start(build)
	stats_of(server).apply_status(SLOW)
	server.get_node("Hero/Mana").value = 10.0
	server.get_node("Hero/Smite").try_use()
	await frames(10)
	server.process_mode = PROCESS_MODE_DISABLED
	await frames(60)
	same(Readings.of(client, false), Readings.of(server, false))
	stats_of(server).advance(1.0 / 60.0)
	await frames(ROUND_TRIP)
	same(Readings.of(client)["Hero/Stats"], Readings.of(server)["Hero/Stats"])
	same(client.get_node("Hero/Mana").value, server.get_node("Hero/Mana").value)


func test_a_change_of_maximum_is_no_hit():
	var client = await start(build)
	var heard = listen(stats_of(client), ["damaged", "healed", "hit_resolved"])
	for maximum in [40, 300, 70]:
		stats_of(server).max_health = maximum
		await frames(ROUND_TRIP)
		same(stats_of(client).health, maximum)
	same(heard, [])


func test_a_sprint_shows_and_only_the_server_says_exhausted():
	var client = await start(build, 10)
	var heard = listen(stats_of(client), ["sprint_started", "sprint_stopped", "exhausted"])
	stats_of(server).sprint_held = true
	await until(func(): return stats_of(server).stamina < 10)
	same(stats_of(client).get_speed_factor(), 2.0)
	wire_of(client).delay_frames = 30
	stats_of(server).sprint_held = false
	await frames(40)
	same(names_of(heard), ["sprint_started", "sprint_stopped"])
	stats_of(server).stamina = 0
	await frames(40)
	same(names_of(heard).back(), "exhausted")


func test_nothing_that_a_client_does_changes_its_copy():
	var client = await start(build)
	stats_of(server).take_hit(hit(30, {statuses = [status(&"curse", {seconds = 0.0})]}))
	await frames(ROUND_TRIP)
	var stats = stats_of(client)
	var heard = listen(stats, EVENTS + ["health_changed", "attribute_changed", "revived"])
	same(stats.take_hit(hit(10, {statuses = [BURN]})), 0)
	stats.take_damage(500)
	stats.heal(10)
	stats.health = 0
	stats.max_health = 999
	stats.change_stamina(-50)
	stats.make_invulnerable(9.0)
	stats.apply_status(SLOW)
	stats.remove_status(&"curse")
	stats.set_base(&"attack", 99.0)
	stats.add_modifiers(&"cheat", [modifier(&"max_health", {add = 99.0})])
	stats.set_state(fighter().get_state())
	stats.advance(5.0)
	client.get_node("Hero/Mana").try_spend(5.0)
	client.get_node("Hero/Levels").add_experience(500)
	client.get_node("Hero/Gear").give(&"ring")
	same([Readings.of(client), heard], [Readings.of(server), []])
	same(stats.preview_hit(hit(10)), Vector2i(10, 10))


func test_a_late_joiner_gets_the_present_and_hears_nothing_old():
	var story = []
	var both = func(level):
		build(level)
		creature(level, "Slime")
	add_machine(1, both)
	stats_of(server).take_hit(hit(30, {statuses = [SLOW]}))
	server.get_node("Slime/Stats").take_damage(500)
	server.get_node("Hero/Levels").add_experience(30)
	server.get_node("Hero/Smite").try_use()
	await frames(5)
	var client = add_machine(GUEST, both)
	Readings.listen(client, client, story)
	await frames(ROUND_TRIP)
	same(Readings.of(client, false), Readings.of(server, false))
	same(story, [["Hero/Stats", "status_changed", &"slow", 1]])
	check(client.get_node("Slime/Stats").is_dead() and client.get_node("Hero/Smite").is_casting())


func test_loading_on_the_server_is_no_death_and_no_revival():
	var client = await start(build)
	var stats = stats_of(server)
	var alive = stats.get_state()
	stats.take_damage(500)
	var dead = stats.snapshot
	await frames(ROUND_TRIP)
	var heard = listen(stats_of(client), ["died", "revived", "health_changed"])
	stats.set_state(alive)
	stats.snapshot = dead
	await frames(ROUND_TRIP)
	same(heard, [["health_changed", 100, 0, 100], ["health_changed", 0, 0, 100]])


func test_a_client_whose_content_differs_shows_the_servers_numbers():
	add_machine(1, build)
	var other_version = func(level):
		var defence = make("CombatDefence", {armour = 9, resistances = {&"fire": 0.5}})
		var parts = {
			Mana = ["CombatPool", {max_value = 5.0, per_second = -3.0}],
			Levels = ["CombatLevels", {first_cost = 99}],
			Gear = ["CombatPool", {}],
			Smite = ["CombatAbility", {max_charges = 9}],
			Extra = ["CombatAbility", {}],
		}
		creature(level, "Hero", {max_health = 10, defence = defence}, parts)
	var client = await join(GUEST, other_version)
	stats_of(server).apply_status(status(&"new", {seconds = 0.0, speed_factor = 0.25}))
	stats_of(server).take_damage(20)
	await frames(ROUND_TRIP)
	for path in ["Hero/Stats", "Hero/Mana", "Hero/Levels", "Hero/Smite"]:
		same(Readings.of(client)[path], Readings.of(server)[path], path)
	same(client.get_node("Hero/Extra").get_refusal(), "not_owner")


func test_the_window_can_answer_before_it_has_a_creature():
	check(get_tree().root.has_node("_ArcadeSyncHub"))
	check(get_tree().root.get_node("_ArcadeSyncHub") not in get_tree().root.get_children())


func test_a_copy_of_a_clients_creature_is_no_replica():
	var client = await start(build)
	var twin = client.get_node("Hero").duplicate()
	same([twin.get_node("Stats").replica, twin.get_node("Mana").replica], [false, false])
	twin.free()
