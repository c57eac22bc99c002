extends "combat_case.gd"


func test_the_defaults():
	same(values_of(pool(), ["value", "max_value", "per_second", "delay"]), [100.0, 100.0, 0.0, 0.0])


func test_it_spends_all_of_a_cost_or_nothing():
	var mana = pool()
	var heard = listen(mana, ["value_changed"])
	same([60.0, 60.0, 40.0, 0.0].map(mana.try_spend), [true, false, true, true])
	same(heard, [["value_changed", 40.0, 100.0], ["value_changed", 0.0, 100.0]])
	for wrong in [-1.0, NAN]:
		await refused(mana.try_spend.bind(wrong), ["CombatPool", "cost"])


func test_it_comes_back_after_its_delay_however_time_is_cut():
	for pieces in [1, 7, 60, 144]:
		var mana = pool({per_second = 7.3, delay = 0.5})
		mana.try_spend(50.0)
		for piece in pieces:
			mana.advance(2.0 / pieces)
		same(mana.value, 50.0 + 7.3 * 1.5)


func test_with_a_maximum_of_1_it_is_a_cooldown():
	var roll = make("CombatPool", {max_value = 1.0, per_second = 1.0 / 0.7})
	await get_tree().physics_frame
	var ready_in = []
	for frame in 100:
		if roll.try_spend(1.0):
			ready_in.append(frame)
		await get_tree().physics_frame
	same(ready_in, [0, 42, 84])


func test_below_0_it_drains_after_each_gain():
	var rage = pool({value = 0.0, per_second = -10.0, delay = 1.0})
	rage.value += 30.0
	rage.advance(2.0)
	same(rage.value, 20.0)
	rage.advance(INF)
	same(rage.value, 0.0)


func test_it_clamps_and_a_full_one_follows_its_maximum():
	var mana = pool()
	mana.max_value = 150.0
	same(mana.value, 150.0)
	mana.value -= 999.0
	mana.max_value = 200.0
	same(mana.value, 0.0)
	for order in [{value = 150.0, max_value = 300.0}, {max_value = 300.0, value = 150.0}]:
		same(pool(order).value, 150.0)


func test_a_shield_recharges_by_itself_and_each_hit_puts_that_off():
	var shield = make("CombatPool", {max_value = 10.0, per_second = 60.0, delay = 0.5})
	var stats = fighter({shield = shield})
	for blow in 3:
		stats.take_damage(10)
		await frames(20)
	same([stats.health, shield.value], [80, 0.0])
	await frames(25)
	same([shield.value, Performance.get_custom_monitor("Arcade Kit/Busy nodes")], [10.0, 0])


func test_a_replica_takes_its_values_in_either_order_and_keeps_no_time():
	var mana = pool({replica = true, per_second = 10.0})
	mana.value = 150.0
	mana.max_value = 200.0
	mana.advance(9.0)
	same(mana.value, 150.0)
