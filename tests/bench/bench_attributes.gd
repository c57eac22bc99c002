extends "comparison.gd"

const Baseline := preload("script_attributes.gd")


func new_stats(properties = {}):
	var full = {max_health = HEALTH, health = HEALTH}
	var stats = part("CombatStats", Baseline.Stats, full.merged(properties, true))
	stats.health_changed.connect(on_health_changed)
	return stats


func modifier(attribute, properties):
	return part("CombatModifier", Baseline.Modifier, properties.merged({attribute = attribute}))


## A list of the type that this side takes.
func listed(modifiers):
	return modifiers if is_native else Array(modifiers, TYPE_OBJECT, &"Resource", Baseline.Modifier)


func table(numbers):
	return Dictionary(numbers, TYPE_STRING_NAME, &"", null, TYPE_FLOAT, &"", null)


func new_defence():
	return part(
		"CombatDefence", Baseline.Defence, {armour = 5, resistances = table({&"fire": 0.5})}
	)


func hit_kit(stats: CombatStats, hit: CombatHit, attacker: CombatStats) -> void:
	for index: int in CALLS:
		stats.take_hit(hit, attacker)


func hit_script(stats: Baseline.Stats, hit: Baseline.Hit, attacker: Baseline.Stats) -> void:
	for index: int in CALLS:
		stats.take_hit(hit, attacker)


## The sides have different dice, so they agree on the mean hit and steal, in whole points.
func take_full_hits(is_attacker_heard):
	var hero = new_stats({team = 1, health = 1, attributes = table({&"attack": 10.0})})
	if not is_attacker_heard:
		hero.health_changed.disconnect(on_health_changed)
	var gear = [
		modifier(&"attack", {add = 5.0}),
		modifier(&"attack", {percent = 20.0}),
		modifier(&"damage_dealt", {factor = 1.5}),
		modifier(&"critical_chance", {add = 0.15}),
		modifier(&"life_steal", {add = 0.25}),
	]
	hero.add_modifiers(&"gear", listed(gear))
	var stats = new_stats({team = 2, defence = new_defence()})
	var numbers = {amount = 20, max_amount = 30, critical_chance = 0.1, type = &"fire"}
	var hit = part("CombatHit", Baseline.Hit, numbers.merged({scaling = table({&"attack": 1.0})}))
	var began = Time.get_ticks_usec()
	(hit_kit if is_native else hit_script).call(stats, hit, hero)
	var time = float(Time.get_ticks_usec() - began) / CALLS
	return {
		time = time, result = [roundi(float(HEALTH - stats.health) / CALLS), hero.health / CALLS]
	}


func suffer_statuses():
	var wizard = new_stats({attributes = table({&"magic": 4.0})})
	var tick = part("CombatHit", Baseline.Hit, {type = &"fire", scaling = table({&"magic": 1.0})})
	var statuses = [
		{id = &"burn", tick_hit = tick, modifiers = listed([modifier(&"armour", {add = -2.0})])},
		{
			id = &"chill",
			modifiers =
			listed(
				[modifier(&"speed", {percent = -50.0}), modifier(&"damage_taken", {factor = 2.0})]
			)
		},
	]
	statuses = statuses.map(
		func(each): return part("CombatStatus", Baseline.Status, each.merged({seconds = 4.0}))
	)
	var defence = new_defence()
	var crowd = range(AFFLICTED).map(func(_each): return new_stats({defence = defence}))
	return await time_statuses(crowd, statuses, wizard)


func test_full_hit():
	await compare("a full hit, one listener", "us", 9, take_full_hits.bind(false))
	await compare(
		"the same, with a listener on the attacker too", "us", 9, take_full_hits.bind(true)
	)


func test_statuses():
	await compare("2,000 enemies whose two statuses carry modifiers", "ms", 9, suffer_statuses)
