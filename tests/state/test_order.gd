extends "../combat/combat_case.gd"
## A creature's nodes lean on each other: gear and levels give what stats, pools and abilities use.
## Each state must come through while the others are still missing.

const DEEDS := 14

var gear
var curse


func _ready():
	super()
	var leech = trigger("hurt", hit(2, {heals = true}), {cooldown = 3.0, on = "self"})
	var ring = [modifier(&"max_health", {add = 150}), modifier(&"max_stamina", {percent = 30})]
	var troll = [modifier(&"health_per_second", {add = 0.7})]
	var staff = [modifier(&"max_mana", {add = 35}), modifier(&"haste", {percent = 25})]
	gear = [
		upgrade(&"ring", {modifiers = ring, triggers = [leech]}),
		upgrade(&"troll", {modifiers = troll, max_copies = 2}),
		upgrade(&"staff", {modifiers = staff, tags = [&"mage"]}),
		upgrade(&"shackles", {tags = [&"cursed"]}),
	]
	var frail = [modifier(&"max_health", {percent = -30}), modifier(&"healing_taken", {add = -1})]
	curse = status(&"curse", {modifiers = frail, tags = [&"cursed"], seconds = 2.0})


func hero(max_health):
	var stats = fighter({max_health = max_health, attributes = {max_mana = 20}})
	var body = stats.get_parent()
	var per_level = [modifier(&"max_health", {add = 9}), modifier(&"max_mana", {add = 3})]
	var mana = {max_attribute = &"max_mana", per_second = 1.3, auto_advance = false}
	var spell = {blocked_by = [&"cursed"], cost = 4.0, cast_seconds = 1.5, cooldown = 0.3}
	return {
		stats = stats,
		loadout = make("CombatLoadout", {pool = gear}, body),
		levels = make("CombatLevels", {per_level = per_level}, body),
		mana = make("CombatPool", mana, body),
		spell = make("CombatAbility", spell.merged({auto_advance = false}), body),
	}


func play(parts, from_seed):
	var dice = RandomNumberGenerator.new()
	dice.seed = from_seed
	for deed in DEEDS:
		var item = gear[dice.randi() % gear.size()]
		match dice.randi() % 9:
			0, 1, 2:
				parts.loadout.give(item)
			3:
				parts.loadout.remove(item.id)
			4:
				parts.levels.add_experience(12)
			5:
				parts.stats.apply_status(curse)
			6:
				parts.stats.heal(dice.randf() * 2.0)
			_:
				parts.stats.take_damage(parts.stats.health * dice.randf() * 0.5)
				parts.stats.change_stamina(-30.5)
		parts.spell.try_use()
		var seconds = dice.randf()
		for timed in [parts.stats, parts.mana, parts.spell]:
			timed.advance(seconds)


func states_of(parts):
	var states = {}
	for part in parts:
		states[part] = parts[part].get_state()
	return states


## The paths of the values that are not the same.
func differences(found, expected, path = ""):
	if not (found is Dictionary and expected is Dictionary):
		return [] if var_to_str(found) == var_to_str(expected) else [[path, found, expected]]
	var all = []
	for key in expected:
		all += differences(found.get(key), expected[key], path.path_join(key))
	return all


func test_a_heros_states_go_back_in_any_order_and_over_any_other_game():
	for game in 1000 if long else 60:
		var max_health = [100, 1].pick_random()
		var original = hero(max_health)
		var copy = hero(max_health)
		play(original, game)
		if game % 2:
			play(copy, -game)
		var states = states_of(original)
		var order = states.keys()
		order.shuffle()
		for part in order:
			check(copy[part].set_state(states[part]), copy[part].last_error)
		var what = "game %d, in the order %s" % [game, order]
		same(differences(states_of(copy), states), [], what)
		for parts in [original, copy]:
			play(parts, game + 1)
		same(differences(states_of(copy), states_of(original)), [], "the future of " + what)
		for parts in [original, copy]:
			parts.stats.get_parent().free()


func test_a_curse_or_shackles_that_are_loaded_refund_no_cast_of_the_game_before():
	for part in ["stats", "loadout"]:
		var saved = hero(100)
		saved.stats.apply_status(curse)
		saved.loadout.give(&"shackles")
		var live = hero(100)
		live.spell.try_use()
		var heard = listen(live.spell, ["interrupted"])
		live[part].set_state(saved[part].get_state())
		same([live.mana.value, heard], [16.0, []], part)
		live.spell.advance(0.1)
		same([live.mana.value, heard], [20.0, [["interrupted"]]], "with no state of its own")


func test_regeneration_from_gear_keeps_its_part_of_a_point():
	var original = hero(100)
	original.loadout.give(&"troll")
	original.stats.take_damage(50)
	original.stats.advance(1.0)
	var copy = hero(100)
	for part in ["stats", "loadout"]:
		copy[part].set_state(original[part].get_state())
	copy.stats.advance(0.5)
	same(copy.stats.health, 51)
