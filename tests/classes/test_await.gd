extends TestCase
## Code after an await of a kit signal runs inside a handler.


func in_a_handler():
	var clock = make("GameClock", {seconds_per_minute = 0.05})
	await clock.minute_passed
	clock.auto_advance = false
	return clock


func test_waiting_signals_are_heard_before_their_node_goes():
	await in_a_handler()
	for frees_parent in [false, true]:
		var stats = make("CombatStats", {}, make("Node2D"))
		var lives = make("Lives", {stats = stats})
		var heard = listen(stats, ["health_changed", "damaged", "died"])
		stats.take_damage(999)
		(stats.get_parent() if frees_parent else stats).free()
		same(heard.map(func(each): return each[0]), ["health_changed", "damaged", "died"])
		same(lives.lives, 2)
	await frames()


func test_a_death_is_heard_also_after_awaiting_another():
	var first = make("CombatStats")
	var second = make("CombatStats")
	var heard = listen(second, ["died"])
	first.take_damage.call_deferred(999)
	await first.died
	second.take_damage(999)
	second.free()
	same(heard, [["died"]])
	await frames()


func test_a_handler_that_frees_is_not_called_again_from_its_own_free():
	var clock = make("GameClock", {auto_advance = false})
	var herd = range(2).map(func(_each): return make("Node2D"))
	var calls = []
	for animal in herd:
		var stats = make("CombatStats", {kind = "animal", health = 1}, animal)
		var cull = func():
			calls.append(animal)
			herd[1].free()
		stats.died.connect(cull)
	make("PlantAreaOfEffect", {effect_type = "poison"})
	clock.advance_minutes(5)
	check(calls == [herd[0]])


func test_advance_on_another_node_has_run_when_it_returns():
	await in_a_handler()
	var field = make("Node2D")
	var clock = make("GameClock", {auto_advance = false}, field)
	var animal = make("CombatStats", {kind = "animal"}, make("Node2D", {}, field))
	make("PlantAreaOfEffect", {effect_type = "poison"}, field)
	var minutes = listen(clock, ["minute_passed"])
	clock.advance_minutes(5)
	clock.advance(2.5)
	same([clock.get_time_text(), minutes.size(), animal.health], ["06:10", 10, 90])
	var boxing = make("BoxingMatch")
	var bells = listen(boxing, ["round_started", "match_ended"])
	boxing.start()
	boxing.advance(INF)
	same(bells, [["round_started", 1], ["match_ended", "opponent", "ko"]])
	var duel = make("ArtilleryMatch")
	duel.start()
	duel.fire(-45, 50)
	duel.advance(60.0)
	same([duel.phase, duel.turn], ["aiming", 1])
	await frames()


func test_advance_on_the_awaited_node_waits_for_its_other_listeners():
	var clock = await in_a_handler()
	clock.advance_minutes(5)
	same(clock.get_time_text(), "06:01")
	await frames()
	same(clock.get_time_text(), "06:06")


func test_what_such_an_advance_does_to_the_emitter_is_still_heard_in_order():
	var clock = make("GameClock", {auto_advance = false})
	var animal = make("CombatStats", {kind = "animal"}, make("Node2D"))
	make("PlantAreaOfEffect", {effect_type = "poison"})
	animal.health_changed.connect(clock.advance_minutes.bind(5).unbind(3), CONNECT_ONE_SHOT)
	var heard = listen(animal, ["health_changed"])
	animal.take_damage(1)
	same(heard.map(func(each): return each[1]), [99, 94])


func test_a_long_chain_of_clocks_that_advance_each_other_runs_to_its_end():
	var clocks = range(2000).map(func(_each): return make("GameClock", {auto_advance = false}))
	for index in clocks.size() - 1:
		clocks[index].minute_passed.connect(clocks[index + 1].advance_minutes.bind(1))
	clocks[0].advance_minutes(1)
	check(clocks.all(func(clock): return clock.minute == 1))
