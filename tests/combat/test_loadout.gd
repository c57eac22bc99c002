extends TestCase

var wielder
var target
var meter
var rack
var loadout


## Two weapons that always do 100, and are never critical by themselves.
func arm(upgrades):
	wielder = make("CombatStats", {max_health = 1000})
	target = make("CombatStats", {max_health = 100_000})
	meter = make("ComboMeter", {full_heat_bonus = 0.0, auto_advance = false})
	var numbers = {min_damage = 100, max_damage = 100, critical_chance = 0.0}
	var weapons = [make("Weapon", numbers), make("Weapon", numbers)]
	rack = make("WeaponRack", {weapons = weapons, wielder = wielder, combo_meter = meter})
	loadout = make("CombatLoadout", {rack = rack})
	for properties in upgrades:
		var id = StringName(str(loadout.pool.size()))
		loadout.pool.append(make("CombatUpgrade", properties.merged({id = id})))
		loadout.give(id)


func strike(made_as = "swing"):
	return loadout.strike(target, 1.0, made_as)


func test_an_upgrade_counts_only_on_its_occasion():
	var occasions = {
		finisher = func(): return "finisher",
		airborne = func(): return "airborne",
		after_swap = func(): rack.select(1),
		hot = func(): range(10).map(func(_hit): meter.register_hit()),
		wounded = func(): wielder.take_damage(400),
		afflicted = func(): target.apply_status(make("CombatStatus", {id = &"mark"})),
	}
	for occasion in occasions:
		arm([{occasion = occasion, damage_bonus = 0.5}])
		same(strike(), 100, occasion)
		var made_as = occasions[occasion].call()
		same(strike(made_as if made_as is String else "swing"), 150, occasion)


func test_upgrades_feed_each_other():
	var bleed = make("CombatStatus", {id = &"bleed"})
	arm(
		[
			{critical_chance = 1.0},
			{occasion = "critical", target_status = bleed, damage_bonus = 0.5},
			{occasion = "afflicted", damage_bonus = 0.5, life_steal = 0.1},
		]
	)
	wielder.take_damage(800)
	var stolen = listen(loadout, ["life_stolen"])
	same([strike(), strike()], [300, 400])
	same(stolen.map(func(heard): return heard[2]), [30, 80])


func test_an_upgrade_for_one_weapon_leaves_the_others():
	arm([{damage_bonus = 1.0}])
	loadout.pool[0].weapon = rack.get_weapon(1)
	same(strike(), 100)
	rack.select(1)
	same(strike(), 200)


func test_a_kill_gives_the_wielder_a_status_and_the_combo_heat_and_time():
	var boon = make("CombatStatus", {id = &"boon"})
	arm([{occasion = "kill", wielder_status = boon, heat = 0.5, combo_seconds = 3.0}])
	strike()
	same(wielder.get_stacks(&"boon"), 0)
	target.health = 1
	strike()
	meter.advance(4.9)
	same([wielder.get_stacks(&"boon"), meter.combo], [1, 2])
	near(meter.heat, 0.6)


func test_a_glancing_strike_gives_nothing_but_its_damage():
	arm([{critical_chance = 1.0, damage_bonus = 1.0, target_status = make("CombatStatus")}])
	target.defence = make("CombatDefence", {resistances = {physical = 0.5}})
	loadout.glancing_resistance = 0.5
	wielder.take_damage(400)
	var heard = listen(loadout, ["struck", "life_stolen"])
	same([strike(), meter.combo, target.get_statuses().size()], [50, 0, 0])
	same(heard, [["struck", target, 50, "glancing"]])


func test_by_default_an_upgrade_adds_only_its_bonus_and_half_resistance_stops_none():
	arm([{damage_bonus = 1.0}, {}, {}])
	target.defence = make("CombatDefence", {resistances = {physical = 0.5}})
	same([strike(), meter.combo], [100, 1])


func test_each_choice_adds_damage_and_health():
	arm([])
	loadout.pool = [make("CombatUpgrade", {id = &"heart", max_copies = 2, max_health = 100})]
	loadout.growth = 0.5
	loadout.health_growth = 10
	wielder.health = 500
	loadout.grant_picks(3)
	loadout.choose(0)
	loadout.choose(0)
	same([strike(), wielder.health, wielder.max_health], [225, 720, 1220])
	same([loadout.picks_left, loadout.get_offer().size()], [0, 0])


func test_a_wielder_linked_late_gets_the_regenable_share_but_not_for_lasting_harm():
	arm([{regenable_share = 0.5}])
	rack.wielder = target
	target.take_damage(100)
	target.take_hit(make("CombatHit", {amount = 100, lasting = true}))
	wielder.take_damage(100)
	same([target.regenable_health, wielder.regenable_health], [75, 25])


func test_a_filter_may_free_the_rack_or_the_wielder():
	for victim in ["rack", "wielder"]:
		arm([])
		target.hit_filter = func(_hit, _source): get(victim).free()
		same(strike(), 100)


func test_bad_arguments_are_refused():
	arm([])
	await refused(loadout.choose.bind(0), ["CombatLoadout", "slot", "0 on offer"])
	await refused(loadout.give.bind(&"nothing"), ["id", "nothing"])
	await refused(loadout.grant_picks.bind(-1), ["picks"])
	await refused(loadout.strike.bind(target, NAN, "swing"), ["factor"])
	await refused(strike.bind("kick"), ["made_as", "finisher"])
	loadout.rack = null
	await refused(strike, ["rack"])
	same(target.health, 100_000)


func test_growth_counts_once_for_a_strike_and_for_other_hits_only_if_asked():
	arm([{}, {}])
	loadout.growth = 1.0
	var bolt = make("CombatHit", {amount = 10})
	same([strike(), target.take_hit(bolt, wielder)], [400, 10])
	loadout.growth_for_all_hits = true
	same([strike(), target.take_hit(bolt, wielder)], [400, 40])
