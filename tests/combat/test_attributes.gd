extends "combat_case.gd"


func ring():
	return [modifier(&"max_health", {add = 50})]


func gauge(stats):
	return [stats.health, stats.max_health]


func test_attack_10_with_5_and_20_and_30_percent_and_a_half_is_11_25():
	var stats = fighter({attributes = {attack = 10}})
	var heard = listen(stats, ["attribute_changed"])
	stats.add_modifiers(&"sword", [modifier(&"attack", {add = 5, percent = 20})])
	stats.add_modifiers(&"rage", [modifier(&"attack", {percent = 30, factor = 0.5})])
	same([stats.get_attribute(&"attack"), stats.get_base(&"attack")], [11.25, 10.0])
	check(stats.explain_attribute(&"attack").ends_with("x 0.5 rage = 11.25"))
	stats.add_modifiers(&"rage", [])
	stats.remove_modifiers(&"sword")
	same(column(heard, 2), [18.0, 11.25, 18.0, 10.0])


func test_the_built_in_attributes_have_their_bases():
	var stats = defended({armour = 3, health_per_second = 2, resistances = {fire = 0.5}})
	var bases = {
		100.0: ["max_health"],
		500.0: ["max_stamina"],
		3.0: ["armour"],
		2.0: ["health_per_second"],
		0.5: ["resistance.fire"],
		1.0: ["speed", "haste", "area", "damage_dealt", "damage_taken", "healing_taken"],
		0.0:
		[
			"resistance.ice",
			"critical_chance",
			"dodge_chance",
			"life_steal",
			"thorns",
			"extra_shots",
			"extra_pierce",
			"experience_reward"
		],
	}
	for base in bases:
		for attribute in bases[base]:
			same(stats.get_attribute(attribute), base, attribute)


func test_a_shared_defence_is_never_changed_and_its_own_changes_count():
	var stats = defended({armour = 2})
	var other = fighter({defence = stats.defence})
	stats.add_modifiers(&"ward", [modifier(&"armour", {factor = 2})])
	stats.add_modifiers(&"salve", [modifier(&"resistance.fire", {add = 0.5})])
	other.set_base(&"health_per_second", 9.0)
	var heard = listen(stats, ["attribute_changed"])
	stats.defence.armour = 3
	same(heard, [["attribute_changed", &"armour", 6.0]])
	same([stats, other].map(func(each): return each.take_hit(hit(20, {type = &"fire"}))), [4, 17])
	other.advance(1.0)
	same([other.health, stats.defence.health_per_second], [92, 0.0])


func test_5_health_per_point_of_vitality_also_by_an_edit_in_place():
	var stats = fighter({attributes = {vitality = 4}})
	stats.add_modifiers(&"body", [modifier(&"max_health", {add = 5, per = &"vitality"})])
	same(gauge(stats), [120, 120])
	var heard = listen(stats, ["health_changed"])
	var kept = stats.attributes
	stats.attributes[&"vitality"] += 2
	same(gauge(stats), [130, 130])
	await frames()
	same(column(heard, 3), [130])
	kept[&"vitality"] = 0
	same(stats.get_attribute(&"max_health"), 100.0)
	stats.set_base(&"vitality", 1.0)
	same(kept[&"vitality"], 1.0)


func test_at_100_of_150_a_ring_comes_off_and_on_and_nobody_is_hurt_or_healed():
	var stats = fighter()
	stats.add_modifiers(&"ring", ring())
	stats.take_damage(50)
	var heard = listen(stats, EVENTS)
	for again in 9:
		stats.remove_modifiers(&"ring")
		stats.add_modifiers(&"ring", ring())
	same([gauge(stats), heard], [[100, 150], []])


func test_assigning_a_maximum_moves_the_base_and_copies_hold_the_base():
	var stats = fighter({attributes = {attack = 3}})
	stats.add_modifiers(&"ring", ring() + [modifier(&"max_stamina", {percent = 100})])
	stats.max_health = 200
	same([stats.max_health, stats.get_base(&"max_health"), stats.max_stamina], [200, 150.0, 1000])
	var scene = PackedScene.new()
	scene.pack(stats)
	for copy in [scene.instantiate(), stats.duplicate()]:
		add_child(copy)
		copy.attributes[&"attack"] += 1
		same(gauge(copy) + [copy.max_stamina, copy.get_base(&"attack")], [150, 150, 500, 4.0])
	same(stats.get_base(&"attack"), 3.0)


func test_a_config_file_gives_the_base():
	var path = write("user://hero.json", '{"health": 300}')
	var stats = fighter({attributes = {attack = 1}, config_path = path, max_health = 200})
	same(gauge(stats), [300, 300])
	stats.add_modifiers(&"ring", ring())
	check(stats.load_config(write("user://hero.json", '{"health": 80}')))
	same(gauge(stats), [130, 130])


func test_a_state_counts_nothing_twice():
	var stats = fighter({attributes = {attack = 10}})
	stats.add_modifiers(&"ring", ring())
	stats.apply_status(status(&"vigour", {modifiers = ring(), max_stacks = 2}))
	stats.set_base(&"attack", 12.0)
	stats.take_damage(33)
	var twin = fighter({attributes = {attack = 10}})
	for each in [stats, twin, twin]:
		check(each.set_state(through_json(stats.get_state())), each.last_error)
		same(gauge(each) + [each.attributes[&"attack"]], [167, 200, 12.0])
	twin.advance(3.0)
	twin.remove_modifiers(&"ring")
	same(gauge(twin), [83, 100])


func test_a_pool_takes_its_maximum_from_an_attribute_and_keeps_its_share():
	var stats = fighter({attributes = {max_mana = 60}})
	var mana = make("CombatPool", {max_attribute = &"max_mana"}, stats.get_parent())
	same([mana.value, mana.max_value], [60.0, 60.0])
	mana.try_spend(30.0)
	stats.add_modifiers(&"hat", [modifier(&"max_mana", {add = 20})])
	same([mana.value, mana.max_value], [40.0, 80.0])
	var states = [mana.get_state(), stats.get_state()]
	stats.remove_modifiers(&"hat")
	mana.try_spend(1.0)
	check(mana.set_state(states[0]) and stats.set_state(states[1]))
	same([mana.value, mana.max_value], [40.0, 80.0])
	await refused(mana.set.bind("max_value", 5.0), ["CombatPool", "max_value", "max_mana"])


func test_a_misspelt_attribute_gets_one_error_however_many_meet_it():
	var crowd = range(3).map(func(_each): return fighter({attributes = {strength = 1}}))
	var weak = status(&"weak", {modifiers = [modifier(&"strenght", {add = -1})]})
	var chop = hit(1, {scaling = {stregth = 1}})
	var deeds = {
		"strenght": func(stats): stats.apply_status(weak),
		"stregth": func(stats): stats.take_hit(chop, crowd[0]),
		"srength": func(stats): stats.get_attribute(&"srength"),
		"strenth": func(stats): make("CombatPool", {max_attribute = &"strenth", stats = stats}),
	}
	for word in deeds:
		await refused(func(): crowd.map(deeds[word]), ['"%s"' % word, 'Write "strength"'])


func test_an_attribute_that_only_others_have_is_0_and_no_mistake():
	fighter({attributes = {cunning = 5}})
	var crate = fighter()
	crate.apply_status(status(&"dull", {modifiers = [modifier(&"cunning", {percent = -50})]}))
	same(crate.get_attribute(&"cunning"), 0.0)


func test_a_circle_of_per_is_refused_and_named():
	var stats = fighter({attributes = {yin = 1, yang = 2}})
	stats.add_modifiers(&"one", [modifier(&"yin", {add = 1, per = &"yang"})])
	var closing = [modifier(&"yang", {add = 1, per = &"yin"})]
	await refused(stats.add_modifiers.bind(&"two", closing), ["circle", "yang per yin per yang"])
	same(stats.get_attribute(&"yin"), 3.0)
	var loop = status(&"loop", {modifiers = closing})
	await refused(func(): [loop, loop].map(stats.apply_status), ["circle", "yang per yin per yang"])


func test_a_resistance_of_50_gets_one_error():
	var plate = make("CombatDefence", {resistances = {acid = 50}})
	var spawn = func(): range(3).map(func(_each): fighter({defence = plate}).take_damage(1))
	await refused(spawn, ["CombatDefence", "resistance.acid", "write 0.5"])


func test_bad_arguments_are_refused():
	var stats = fighter()
	await refused(stats.add_modifiers.bind(&"a", [hit(1)]), ["modifiers", "CombatModifier"])
	await refused(stats.set_base.bind(&"attack", NAN), ["value", "NaN"])
	await refused(stats.set.bind("attributes", {attack = "high"}), ["attributes", "numbers"])
	await refused(stats.set.bind("attributes", {max_health = 5}), ["max_health", "property"])
	await refused(func(): hit(1).set("upgrade", hit(1)), ["upgrade", "CombatUpgrade"])
	await refused(func(): status(&"a").set("tags", [5]), ["tags", "names"])
	same(stats.max_health, 100)
