extends "shot_case.gd"

const COURSE := ["started", "fired", "finished", "interrupted", "refused"]


func mana_of(stats, properties = {}):
	return make("CombatPool", properties.merged({auto_advance = false}), stats.get_parent())


func stun():
	return status(&"daze", {tags = [&"stun"]})


func test_with_every_default_it_starts_fires_and_finishes_at_once():
	var plain = ability(user())
	var heard = listen(plain, COURSE)
	check(plain.try_use() and plain.try_use())
	same(names_of(heard), ["started", "fired", "finished", "started", "fired", "finished"])
	same([plain.get_charges(), plain.get_cooldown_ratio(), plain.get_refusal()], [1, 0.0, ""])
	same([] + plain.blocked_by, [&"stun"])


func test_its_price_is_all_or_none_and_never_kills():
	var hero = user({health = 31, stamina = 50})
	var mana = mana_of(hero, {value = 25.0})
	var spell = ability(hero, {cost = 10.0, stamina_cost = 20, health_cost = 15})
	var heard = listen(hero, ["damaged"])
	var refusals = listen(spell, ["refused"])
	check(spell.try_use() and spell.try_use())
	same([mana.value, hero.stamina, hero.health, heard], [5.0, 10, 1, []])
	for enough in [[99.0, 99, 15], [99.0, 19, 99], [9.0, 99, 99]]:
		mana.value = enough[0]
		hero.stamina = enough[1]
		hero.health = enough[2]
		check(not spell.can_pay() and not spell.try_use())
		same([mana.value, hero.stamina, hero.health], enough)
	same(column(refusals, 1), ["cost", "cost", "cost"])


func test_a_shield_pays_only_if_it_is_named():
	var hero = user()
	hero.shield = mana_of(hero)
	var spell = ability(hero, {cost = 10.0})
	same(spell.get_refusal(), "cost")
	spell.pool = hero.shield
	check(spell.try_use())


func test_it_casts_is_active_and_cools_down_from_when_it_fires():
	var spell = ability(user(), {cast_seconds = 0.5, active_seconds = 0.25, cooldown = 2.0})
	var heard = listen(spell, COURSE)
	spell.try_use()
	spell.advance(0.25)
	same([spell.is_casting(), spell.get_cast_ratio(), spell.get_cooldown_ratio()], [true, 0.5, 0.0])
	spell.advance(0.25)
	same([spell.is_active(), spell.get_refusal(), spell.get_cooldown_ratio()], [true, "busy", 1.0])
	spell.advance(0.5)
	same(names_of(heard), ["started", "fired", "finished"])
	same([spell.get_refusal(), spell.get_cooldown_ratio()], ["cooldown", 0.75])
	spell.advance(1.5)
	same(spell.get_refusal(), "")


func test_charges_return_one_at_a_time_and_haste_speeds_them():
	var hero = user()
	var dash = ability(hero, {cooldown = 1.0, max_charges = 3})
	var heard = listen(dash, ["charges_changed"])
	same(range(4).map(func(_each): return dash.try_use()), [true, true, true, false])
	dash.advance(1.5)
	same([dash.get_charges(), dash.get_cooldown_ratio()], [1, 0.5])
	hero.add_modifiers(&"potion", [modifier(&"haste", {factor = 3.0})])
	dash.advance(0.5)
	same(column(heard, 1), [2, 1, 0, 1, 2, 3])
	dash.cast_seconds = 1.5
	dash.try_use()
	dash.advance(0.5)
	same(dash.get_charges(), 2)


func test_tags_allow_and_forbid_it():
	var hero = user()
	var spell = ability(hero, {required_tags = [&"rage"]})
	same(spell.get_refusal(), "missing_tag")
	hero.apply_status(status(&"rage", {tags = [&"rage"]}))
	same(spell.get_refusal(), "")
	spell.blocked_by.append(&"rage")
	same(spell.get_refusal(), "blocked")
	hero.health = 0
	same(spell.get_refusal(), "dead")


func test_a_stun_death_or_cancel_interrupts_a_cast_and_gives_the_price_back():
	for way in 3:
		var hero = user()
		var mana = mana_of(hero)
		var foe = target(5.0)
		var price = {cost = 30.0, stamina_cost = 40, health_cost = 5}
		var spell = ability(hero, price.merged({cast_seconds = 1.0, cooldown = 5.0}))
		spell.target_hit = hit(10)
		var heard = listen(spell, COURSE)
		spell.try_use(foe)
		spell.advance(0.9)
		[hero.apply_status.bind(stun()), hero.take_damage.bind(999), spell.cancel][way].call()
		same(names_of(heard), ["started", "interrupted"])
		spell.advance(1.0)
		same([mana.value, hero.stamina, hero.health], [100.0, 500, 0 if way == 1 else 100])
		same([foe.health, spell.get_charges(), heard.size()], [100, 1, 2])


func test_an_interruption_after_it_fired_gives_nothing_back():
	var hero = user()
	var swing = ability(hero, {stamina_cost = 40, active_seconds = 1.0, cooldown = 5.0})
	swing.hitbox = hitbox({}, hero.get_parent())
	var heard = listen(swing, COURSE)
	swing.try_use()
	hero.apply_status(stun())
	same(names_of(heard), ["started", "fired", "interrupted"])
	same([hero.stamina, swing.get_charges(), swing.hitbox.active], [460, 0, false])


func test_while_one_is_cast_the_others_are_busy():
	var hero = user()
	var slow = ability(hero, {cast_seconds = 1.0, active_seconds = 1.0})
	var quick = ability(hero)
	slow.try_use()
	same([quick.get_refusal(), ability(user()).get_refusal()], ["busy", ""])
	slow.advance(1.0)
	same(quick.get_refusal(), "")
	slow.advance(1.0)
	slow.try_use()
	slow.free()
	same(quick.get_refusal(), "")


func test_it_keeps_its_hitbox_shut_unless_it_is_active():
	var hero = user()
	var foe = target(1.0)
	var swing = ability(hero, {auto_advance = true, cast_seconds = 0.1, active_seconds = 0.1})
	swing.hitbox = hitbox({}, null)
	hero.get_parent().add_child(swing.hitbox)
	await steps(6)
	swing.try_use()
	await steps(4)
	same([foe.health, swing.hitbox.active], [100, false])
	await steps(12)
	same([foe.health, swing.hitbox.active], [90, false])
	swing.cast_seconds = 0.0
	swing.active_seconds = 0.0
	swing.try_use()
	await steps(6)
	same(foe.health, 80)


func test_two_may_share_a_hitbox_and_one_that_goes_shuts_it():
	var hero = user()
	var sword = hitbox({}, hero.get_parent())
	var light = ability(hero, {hitbox = sword, cooldown = 1.0})
	var heavy = ability(hero, {hitbox = sword, active_seconds = 1.0})
	light.try_use()
	heavy.try_use()
	light.advance(1.0)
	check(sword.active)
	heavy.free()
	check(not sword.active)


func test_one_that_is_not_in_use_costs_nothing():
	var spell = ability(user(), {auto_advance = true, cast_seconds = 0.05, cooldown = 0.05})
	spell.try_use()
	await steps(12)
	same(Performance.get_custom_monitor("Arcade Kit/Busy nodes"), 0)
	same(spell.stats.tag_changed.get_connections(), [])


func test_bad_targets_are_named():
	var spell = ability(user())
	var wrong = Vector3.ONE if dimension == "2D" else Vector2.ONE
	await refused(func(): spell.try_use(wrong), ["target", "Vector" + dimension[0]])
	await refused(func(): spell.try_use(make("Node")), ["target", "position"])
	await refused(func(): spell.hitbox = body(), ["hitbox", "CombatHitbox2D"])


func test_its_charges_follow_an_attribute():
	var hero = user({attributes = {dashes = 1.0}})
	var dash = ability(hero, {cooldown = 9.0, charges_attribute = &"dashes"})
	var heard = listen(dash, ["charges_changed"])
	hero.add_modifiers(&"boots", [modifier(&"dashes", {add = 2.5})])
	same([dash.max_charges, dash.get_charges()], [3, 3])
	check(dash.try_use() and dash.try_use())
	hero.remove_modifiers(&"boots")
	same([dash.max_charges, dash.get_refusal()], [1, "cooldown"])
	dash.advance(9.0)
	same(column(heard, 1), [3, 2, 1, 0, 1])
