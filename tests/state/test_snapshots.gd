extends "../combat/combat_case.gd"
## The `snapshot` of stats, pools and abilities. test_futures.gd tries it on random worlds.

const BURN := preload("res://addons/arcade_kit/samples/statuses/burn.tres")
const SLOW := preload("res://addons/arcade_kit/samples/statuses/slow.tres")


func named(title, properties = {}):
	var stats = fighter(properties)
	stats.get_parent().name = title
	return stats


func signals_of(node):
	var listed = ClassDB.class_get_signal_list(node.get_class(), true)
	return listen(node, listed.map(func(each): return each.name))


func ability(user, properties):
	return make("CombatAbility", properties.merged({auto_advance = false}), user.get_parent())


func test_a_wounded_hero_with_two_statuses_takes_under_128_bytes():
	var hero = named("Hero", {attributes = {&"attack": 12.0, &"luck": 3.0}})
	var wizard = named("Wizard", {attributes = {&"damage_dealt": 1.5}}).get_parent()
	hero.take_hit(hit(30, {statuses = [BURN, SLOW], knock_back = 100.0}), wizard)
	hero.advance(0.1)
	check(hero.snapshot.size() < 128, "it takes %d bytes" % hero.snapshot.size())
	same(hero.get_statuses(), [BURN, SLOW] as Array[CombatStatus])


func test_it_undoes_a_death_and_emits_only_changes():
	var stats = named("Hero", {invulnerability_seconds = 0.5})
	var imp = named("Imp").get_parent()
	stats.take_hit(hit(90, {statuses = [burn({tags = [&"hot"]}), SLOW]}), imp)
	var before = [stats.snapshot, stats.get_state()]
	stats.advance(3.0)
	check(stats.is_dead())
	var heard = signals_of(stats)
	stats.snapshot = before[0]
	same([stats.snapshot, stats.get_state(), stats.get_speed_factor()], before + [0.5])
	same(names_of(heard).filter(func(each): return not each.ends_with("_changed")), [])
	check("health_changed" in names_of(heard) and "tag_changed" in names_of(heard))
	var kills = listen(stats, ["killed"])
	stats.advance(3.0)
	same(kills, [["killed", imp]])


func test_a_status_that_a_script_made_comes_back_as_the_same_resource():
	var stats = fighter()
	stats.apply_status(status(&"", {speed_factor = 0.25, resource_name = "mud"}))
	var before = stats.snapshot
	stats.advance(9.0)
	stats.snapshot = before
	same([stats.get_statuses()[0].resource_name, stats.get_speed_factor()], ["mud", 0.25])


func test_other_stats_tell_a_weak_status_from_its_strong_namesake():
	var strong = SLOW.duplicate()
	strong.speed_factor = 0.125
	for each in [SLOW, strong]:
		var stats = fighter()
		stats.apply_status(each)
		var other = fighter({snapshot = stats.snapshot})
		same([other.get_statuses()[0], other.get_speed_factor()], [each, each.speed_factor])


func test_bases_and_modifiers_go_back():
	var stats = fighter({attributes = {&"attack": 10.0}, health = 50})
	var before = [stats.snapshot, stats.get_state()]
	stats.set_base(&"attack", 20.0)
	stats.add_modifiers(&"ring", [modifier(&"max_health", {add = 100.0})])
	var after = [stats.snapshot, stats.get_state()]
	stats.snapshot = before[0]
	same([stats.get_state(), stats.attributes[&"attack"], stats.max_health], [before[1], 10.0, 100])
	stats.snapshot = after[0]
	same([stats.get_state(), stats.get_attribute(&"attack"), stats.health], [after[1], 20.0, 100])


func test_a_cast_its_price_and_a_stun_go_back_in_any_order():
	for order in [[0, 1, 2], [1, 0, 2], [2, 1, 0], [1, 2, 0]]:
		var stats = fighter()
		var mana = make("CombatPool", {auto_advance = false}, stats.get_parent())
		var spell = ability(stats, {cost = 30.0, cast_seconds = 1.0})
		var nodes = [stats, mana, spell]
		stats.apply_status(status(&"stun", {tags = [&"stun"]}))
		mana.value = 50.0
		var past = nodes.map(func(node): return node.snapshot)
		stats.cleanse(&"stun")
		spell.try_use()
		var heard = listen(spell, ["interrupted", "fired", "finished"])
		for index in order:
			nodes[index].snapshot = past[index]
		same(
			[mana.value, spell.is_casting(), stats.has_tag(&"stun"), heard], [50.0, false, true, []]
		)


func test_an_ability_goes_on_with_its_cast_at_its_target():
	var stats = named("Hero")
	var slime = named("Slime")
	var spell = ability(stats, {cast_seconds = 1.0, cooldown = 5.0, target_hit = hit(10)})
	spell.try_use(slime)
	spell.advance(0.5)
	var before = spell.snapshot
	spell.advance(1.0)
	spell.snapshot = before
	same([spell.get_cast_ratio(), spell.get_charges(), spell.get_target()], [0.5, 1, slime])
	spell.advance(0.5)
	same(slime.health, 80)


func test_wrong_bytes_are_refused_and_change_nothing():
	var stats = fighter({health = 40})
	stats.apply_status(BURN)
	var good = stats.snapshot
	for bad in [PackedByteArray(), pool().snapshot, good.slice(0, -1), good + good]:
		await refused(stats.set.bind(&"snapshot", bad), ["CombatStats", "snapshot"])
		same(stats.snapshot, good)


func test_no_damage_to_a_snapshot_causes_a_panic():
	var stats = fighter({attributes = {&"attack": 1.0}})
	stats.take_hit(hit(5, {statuses = [BURN, status(&"", {tick_hit = hit(1)})]}), self)
	stats.add_modifiers(&"ring", [modifier(&"max_health", {percent = 15.0})])
	var mana = pool({per_second = 3.0, value = 5.0})
	var spell = ability(stats, {cast_seconds = 1.0, cooldown = 2.0})
	spell.try_use(Vector2.ONE)
	var damage = func():
		for node in [stats, mana, spell]:
			node.advance(0.2)
			var good = node.snapshot
			for attempt in 600:
				var bad = good.duplicate()
				bad[randi() % bad.size()] = randi() % 256
				node.snapshot = bad
				node.advance(1.0)
	var logged = await provoke(damage)
	same(logged.filter(func(entry): return "panic" in entry), [])
	check(logged.size() > 100)


func test_it_is_not_stored_in_a_scene():
	for node in [fighter(), pool(), ability(fighter(), {})]:
		var listed = node.get_property_list().filter(func(each): return each.name == "snapshot")
		same(listed[0].usage & (PROPERTY_USAGE_STORAGE | PROPERTY_USAGE_EDITOR), 0)
