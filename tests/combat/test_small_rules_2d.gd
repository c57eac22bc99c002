extends "box_case.gd"
## What every game would write again: timed swings, bolts, pick-ups, bursts and drops.


func along(length):
	return Vector2(length, 0.0) if dimension == "2D" else Vector3(length, 0.0, 0.0)


func test_activate_opens_a_box_for_a_time_and_begins_a_new_swing():
	var stats = target()
	var sword = hitbox({active = false})
	for swing in [0.0, 0.5, 0.5]:
		sword.activate(swing)
		await steps()
	same([stats.health, sword.active], [70, true])
	await steps(30)
	same(sword.active, false)


func test_a_box_waits_while_its_attacker_has_a_blocking_tag():
	var bearer = target()
	var stats = target(0.5)
	bearer.apply_status(status(&"daze", {tags = [&"stun"]}))
	hitbox({blocked_by = [&"stun"]}, bearer.get_parent())
	await steps()
	same(stats.health, 100)
	bearer.cleanse(&"stun")
	await steps()
	same(stats.health, 90)


func test_a_dodge_or_a_filter_uses_up_the_swing():
	var crowd = [target(0.0, {attributes = {dodge_chance = 1}}), target()]
	crowd[1].hit_filter = func(_hit, _source): return false
	var heard = listen(hitbox({max_targets = 2}), ["landed", "spent"])
	await steps()
	crowd[0].set_base(&"dodge_chance", 0.0)
	crowd[1].hit_filter = Callable()
	await steps()
	same([healths(crowd), heard], [[100, 100], [["spent"]]])


func test_a_pick_up_is_a_hitbox_with_a_healing_hit():
	var crowd = [target(0.5, {health = 50}), target(1.0, {health = 50})]
	var loadout = make("CombatLoadout", {}, crowd[0].get_parent())
	var gift = hit(20, {heals = true, upgrade = upgrade(&"charm")})
	var potion = hitbox({hit = gift, max_targets = 1, free_when_spent = true})
	await steps()
	same(
		[healths(crowd), loadout.get_copies(&"charm"), is_instance_valid(potion)],
		[[70, 50], 1, false]
	)


func test_a_sword_pushes_away_from_its_bearer_and_a_bomb_from_itself():
	var thrower = target(-9.0)
	var stats = target()
	var heard = listen(stats, ["hit_resolved"])
	var shove = hit(1, {knock_back = 5.0})
	var boxes = [hitbox({hit = shove}, thrower.get_parent())]
	boxes[0].position.x = 10.0
	await steps()
	boxes.append(hitbox({hit = shove, attacker = thrower, position = along(1.0)}))
	await steps()
	var results = column(heard, 1)
	same(results.map(func(result): return result.direction), [along(1.0), along(-1.0)])
	check(
		results.map(func(result): return result.hitbox) == boxes and results[1].attacker == thrower
	)
	check(stats.get_knock_back().normalized().is_equal_approx(along(-1.0)))


func test_a_bolt_stays_as_strong_when_its_shooter_is_freed():
	var wizard = target(FAR, {attributes = {magic = 7}})
	hitbox({hit = hit(1, {scaling = {magic = 1}}), attacker = wizard, multiplier = 2.0})
	wizard.get_parent().free()
	var stats = target()
	await steps()
	same(stats.health, 84)


func test_a_box_deals_a_loadouts_strikes():
	var hero = target(0.0, {team = 1})
	var sword = make("Weapon", {min_damage = 10, max_damage = 10, critical_chance = 0.0})
	var rack = make("WeaponRack", {weapons = [sword]}, hero.get_parent())
	var loadout = make("CombatLoadout", {rack = rack}, hero.get_parent())
	loadout.give(upgrade(&"flourish", {occasion = "finisher", damage_bonus = 1.0}))
	var crowd = [hero, target(0.0, {team = 1}), target()]
	var heard = listen(loadout, ["struck"])
	var swing = {hit = null, striker = loadout, multiplier = 1.5, made_as = "finisher"}
	var blade = hitbox(swing, hero.get_parent())
	await steps()
	blade.striker = rack
	blade.activate(1.0)
	await steps()
	same([healths(crowd), column(heard, 2)], [[100, 100, 55], [30]])
	await refused(blade.set.bind("striker", hero), ["striker", "WeaponRack", "CombatStats"])


func test_a_burst_reaches_the_hurtboxes_around_and_spares_its_team():
	var blast = trigger("died", hit(10), {on = "self", burst_radius = 2.0})
	var balm = trigger("died", hit(5, {heals = true}), {on = "self", burst_radius = 2.0})
	var barrel = target(0.0, {team = 1, attributes = {area = 2}})
	barrel.apply_status(status(&"powder", {triggers = [blast, balm]}))
	var crowd = [target(4.5, {health = 50}), target(5.5), target(1.0, {team = 1, health = 50})]
	var heard = listen(crowd[0], ["hit_resolved"])
	await steps()
	barrel.take_damage(999)
	same([healths(crowd), heard[0][1].direction], [[40, 100, 55], along(1.0)])


func test_loot_is_spawned_where_its_creature_dies():
	var coin = PackedScene.new()
	coin.pack(body())
	var level = body(100.0)
	var stats = make("CombatStats", {free_after_death = 0.0}, body(7.0, level))
	var loot = make("LootTable", {entries = {coin = 1}, scenes = {coin = coin}}, stats.get_parent())
	var heard = listen(loot, ["dropped"])
	stats.take_damage(999)
	await frames(2)
	check(level.get_children() == [heard[0][2]], str(level.get_children()))
	same([heard[0][1], heard[0][2].global_position], [&"coin", along(107.0)])
