extends "combat_case.gd"
## Seeded fights between random hits and random defences.

const TYPES := [&"physical", &"fire", &"ice"]

var dice := RandomNumberGenerator.new()


func pick(choices):
	return choices[dice.randi() % choices.size()]


func random_hit(may_afflict = true):
	var blow = hit(pick([0, 1, 7, 30, 400]), {type = pick(TYPES)})
	for flag in ["heals", "lasting", "friendly_fire"]:
		blow.set(flag, dice.randf() < 0.25)
	if may_afflict and dice.randf() < 0.4:
		var tuning = {
			tick_hit = random_hit(false),
			tick_seconds = pick([0.1, 0.7]),
			damage_taken_factor = pick([0.5, 1.0, 3.0]),
			max_stacks = 3,
		}
		blow.statuses = [status(pick(TYPES), tuning)]
	return blow


func random_fighter():
	var defence = {
		armour = pick([0, 5]),
		resistances = {pick(TYPES): pick([-1.0, 0.3, 1.0])},
		health_per_second = pick([0.0, 2.5]),
		killable = dice.randf() < 0.9,
	}
	var tuning = {
		team = pick([0, 1]),
		shield = pool({max_value = pick([0.0, 12.5])}),
		damage_cap = pick([25, 9999]),
		invulnerability_seconds = pick([0.0, 0.2]),
	}
	return defended(defence, tuning)


func total(heard, signal_name, place):
	var named = heard.filter(func(each): return each[0] == signal_name)
	return column(named, place).reduce(func(sum, each): return sum + each, 0)


func check_step(stats, source):
	var before = stats.health
	var heard = listen(stats, EVENTS)
	if dice.randf() < 0.3:
		stats.advance(dice.randf() * 2.0)
	else:
		var lost = stats.take_hit(random_hit(), source)
		same([lost, lost], [maxi(before - stats.health, 0), total(heard, "hit_taken", 2)])
	same(stats.health - before, total(heard, "healed", 1) - total(heard, "hit_taken", 2))
	var deaths = int(before > 0 and stats.is_dead())
	same([names_of(heard).count("died"), names_of(heard).count("killed")], [deaths, deaths])
	check(stats.health >= 0 and stats.health + stats.regenable_health <= stats.max_health)
	check(stats.shield.value >= 0.0 and stats.shield.value <= stats.shield.max_value)
	check(TYPES.all(func(id): return stats.get_stacks(id) <= (0 if stats.is_dead() else 3)))
	for signal_name in EVENTS:
		stats.disconnect(signal_name, stats.get_signal_connection_list(signal_name)[0].callable)


func test_health_lost_is_what_was_returned_and_signalled_and_each_dies_once():
	var deaths = 0
	for seed_value in 2000 if long else 100:
		dice.seed = seed_value
		var stats = random_fighter()
		var source = random_fighter()
		for step in 30:
			check_step(stats, source)
		deaths += int(stats.is_dead())
	check(deaths > 20, "too few died to tell")
