extends "combat_case.gd"
## A loadout with no rack, and levels.

var hero
var loadout


func _ready():
	super()
	hero = fighter({attributes = {attack = 10}})
	loadout = make("CombatLoadout", {}, hero.get_parent())


func weapon(id, attack):
	return upgrade(id, {slot = &"hand", modifiers = [modifier(&"attack", {add = attack})]})


func ring():
	return upgrade(&"ring", {modifiers = [modifier(&"max_health", {add = 50})]})


func attack(stats = hero):
	return stats.get_attribute(&"attack")


func test_gear_replaces_what_is_in_its_slot_and_comes_off():
	var heard = listen(hero, ["attribute_changed"])
	check(loadout.give(weapon(&"axe", 5)) and loadout.give(weapon(&"bow", 2)))
	same([loadout.get_copies(&"axe"), loadout.give(loadout.get_held()[0])], [0, false])
	same([loadout.remove(&"bow"), loadout.remove(&"bow")], [true, false])
	same(column(heard, 2), [15.0, 12.0, 10.0])
	await refused(loadout.give.bind(upgrade(&"")), ["CombatLoadout", "must have an id"])


func test_with_no_rack_a_bonus_a_trigger_and_a_tag_count_for_all_hits():
	var parts = {
		damage_bonus = 0.5, life_steal = 1.0, tags = [&"holy"], triggers = [trigger("hit", hit(2))]
	}
	loadout.give(upgrade(&"relic", parts))
	hero.take_damage(40)
	var stats = fighter()
	stats.take_hit(hit(10), hero)
	same([stats.health, hero.health, hero.has_tag(&"holy")], [82, 70, true])


func test_with_a_rack_a_modifier_keeps_its_occasion():
	var sword = make("Weapon", {min_damage = 10, max_damage = 10, critical_chance = 0.0})
	loadout.rack = make("WeaponRack", {weapons = [sword]}, hero.get_parent())
	var doubled = [modifier(&"damage_dealt", {factor = 2})]
	loadout.give(upgrade(&"always", {modifiers = doubled, damage_bonus = 0.5}))
	loadout.give(upgrade(&"last", {modifiers = doubled, occasion = "finisher"}))
	var dealt = ["swing", "finisher"].map(
		func(made_as): return loadout.strike(fighter(), 1.0, made_as)
	)
	same(dealt + [fighter().take_hit(hit(10), hero)], [30, 60, 20])


func test_one_that_is_not_offered_comes_only_by_give():
	loadout.pool = [upgrade(&"common"), upgrade(&"quest", {offered = false})]
	loadout.grant_picks(1)
	same([loadout.get_offer().size(), loadout.give(&"quest")], [1, true])


func test_a_hit_brings_its_upgrade():
	hero.take_hit(hit(0, {heals = true, upgrade = weapon(&"axe", 5)}))
	same(attack(), 15.0)


func test_starting_upgrades_come_once():
	var stats = fighter()
	var own = make("CombatLoadout", {starting_upgrades = [ring()]}, stats.get_parent())
	own.get_parent().reparent(make("Node2D"))
	same([stats.health, stats.max_health, own.get_held().size()], [150, 150, 1])


func test_modifiers_follow_the_wielder_and_go_with_the_loadout():
	loadout.give(weapon(&"axe", 5))
	var other = fighter({attributes = {attack = 1}})
	loadout.wielder = other
	same([attack(), attack(other)], [10.0, 6.0])
	var heard = listen(other, ["attribute_changed"])
	loadout.free()
	await frames()
	same(heard, [["attribute_changed", &"attack", 1.0]])


func test_a_save_counts_gear_once_in_either_order_though_no_resource_for_it_is_loaded():
	loadout.give(ring())
	loadout.give(weapon(&"axe", 5))
	hero.take_damage(50)
	var states = through_json([hero.get_state(), loadout.get_state()])
	hero.get_parent().free()
	for order in [[0, 1], [1, 0], [0, 1, 0, 1]]:
		var twin = fighter({attributes = {attack = 10}})
		var nodes = [twin, make("CombatLoadout", {}, twin.get_parent())]
		for index in order:
			check(nodes[index].set_state(states[index]), nodes[index].last_error)
		same([twin.health, twin.max_health, attack(twin)], [100, 150, 15.0])


func test_a_saved_gift_keeps_the_status_of_its_trigger_though_no_resource_for_it_is_loaded():
	loadout.give(upgrade(&"torch", {triggers = [trigger("hit", hit(0, {statuses = [burn()]}))]}))
	var state = through_json(loadout.get_state())
	loadout.remove(&"torch")
	check(loadout.set_state(state), loadout.last_error)
	var stats = fighter()
	stats.take_hit(hit(1), hero)
	stats.advance(9.0)
	same([stats.health, through_json(loadout.get_state())], [84, state])


func test_a_save_of_0_2_0_has_an_upgrades_health_once_and_can_lose_it():
	loadout.pool = [upgrade(&"heart", {max_health = 20, max_copies = 2})]
	var old = {
		held = ["heart"], offer = [], picks_left = 0, last_slot = null, dice = {seed = 1, rolls = 0}
	}
	hero.max_health = 120
	check(
		loadout.set_state(old.merged({"class": "CombatLoadout", "version": 1})), loadout.last_error
	)
	var maxima = [hero.max_health]
	for deed in [loadout.give, loadout.remove, loadout.remove]:
		deed.call(&"heart")
		maxima.append(hero.max_health)
	same(maxima, [120, 140, 120, 100])


func test_50_experience_reaches_level_4_with_3_over():
	loadout.pool = [upgrade(&"perk", {max_copies = 9})]
	var gains = [modifier(&"attack", {add = 2})]
	var levels = make("CombatLevels", {per_level = gains, loadout = loadout}, hero.get_parent())
	var heard = listen(levels, ["levelled_up", "level_changed", "experience_changed"])
	levels.add_experience(50)
	same([levels.level, levels.experience, attack(), loadout.picks_left], [4, 3, 16.0, 3])
	same(heard.slice(0, 2), [["experience_changed", 3, 33], ["level_changed", 4]])
	same(column(heard.slice(2), 1), [2, 3, 4])
	check(hero.set_state(hero.get_state()) and levels.set_state(levels.get_state()))
	levels.level = 2
	same([attack(), loadout.picks_left], [12.0, 3])


func test_a_kill_gives_its_reward_to_the_killer_also_by_a_tick():
	var levels = make("CombatLevels", {}, hero.get_parent())
	var prey = range(2).map(
		func(_each): return fighter({health = 5, attributes = {experience_reward = 4}})
	)
	prey[0].take_damage(9, hero.get_parent())
	prey[0].take_damage(9, hero.get_parent())
	prey[1].apply_status(burn(), hero)
	prey[1].advance(1.0)
	same(levels.experience, 8)
