extends "combat_case.gd"
## Triggers, tags and the ways in which a status stacks.


func test_a_critical_hit_leaves_a_burn_with_the_attackers_credit():
	var hero = with_triggers([trigger("critical", hit(0, {statuses = [burn()]}))])
	var stats = fighter({health = 30})
	stats.take_hit(hit(5), hero)
	same(stats.get_stacks(&"burn"), 0)
	stats.take_hit(hit(5, {critical_chance = 1.0}), hero)
	var heard = listen(stats, ["killed"])
	stats.advance(3.0)
	check(heard == [["killed", hero.get_parent()]], str(heard))


func test_two_who_answer_every_hit_do_not_loop():
	var answers = ["hit", "hurt"].map(func(when): return trigger(when, hit(1)))
	var pair = range(2).map(
		func(_each): return with_triggers(answers, {attributes = {thorns = 0.5}})
	)
	pair[1].take_hit(hit(10, {statuses = [burn()]}), pair[0])
	pair[1].advance(3.0)
	same([pair[0].health, pair[1].health], [94, 74])


func test_a_kill_heals_and_a_death_strikes_the_killer():
	var feast = trigger("kill", hit(30, {heals = true}), {on = "self"})
	var hero = with_triggers([feast], {health = 50, team = 1})
	with_triggers([trigger("died", hit(7))]).take_damage(999, hero)
	same(hero.health, 73)


func test_a_cooldown_runs_in_time_and_is_saved():
	var hero = with_triggers([trigger("hit", hit(5), {cooldown = 2.0})])
	var stats = fighter()
	stats.take_hit(hit(1), hero)
	var twin = fighter()
	check(twin.set_state(through_json(hero.get_state())), twin.last_error)
	var healths = [1.9, 0.1].map(
		func(seconds):
			twin.advance(seconds)
			stats.take_hit(hit(1), twin)
			return stats.health
	)
	same(healths, [93, 87])


func test_a_saved_status_keeps_its_parts_though_no_resource_for_it_is_loaded():
	var stats = fighter()
	var parts = {
		modifiers = [modifier(&"armour", {add = 2})],
		tags = [&"odd"],
		triggers = [trigger("hurt", hit(3))]
	}
	stats.apply_status(status(&"lost", parts))
	var state = through_json(stats.get_state())
	parts.clear()
	stats.free()
	var pair = [fighter(), fighter()]
	check(pair[0].set_state(state), pair[0].last_error)
	same(
		[pair[0].take_hit(hit(10), pair[1]), pair[1].health, pair[0].has_tag(&"odd")], [8, 97, true]
	)


func test_a_status_whose_trigger_renews_it_is_freed():
	var frenzy = status(&"frenzy")
	frenzy.triggers = [trigger("hit", hit(0, {statuses = [frenzy]}), {on = "self"})]
	var hero = fighter()
	hero.apply_status(frenzy)
	var watched = weakref(frenzy)
	frenzy = null
	hero.advance(2.0)
	await frames(3)
	fighter().take_hit(hit(1), hero)
	near(hero.get_status_seconds(&"frenzy"), 3.0)
	hero.free()
	await frames(3)
	same(watched.get_ref(), null)


func test_a_stun_is_a_tag_and_no_speed_and_can_be_cleansed_or_resisted():
	var stun = status(&"daze", {modifiers = [modifier(&"speed", {factor = 0})]})
	stun.tags.append(&"stun")
	var stats = fighter()
	var heard = listen(stats, ["tag_changed"])
	stats.apply_status(stun, null, 0.5)
	stats.apply_status(status(&"net", {tags = ["stun"]}))
	same([stats.get_speed_factor(), stats.get_status_seconds(&"daze")], [0.0, 0.5])
	stats.advance(0.5)
	same([stats.get_speed_factor(), stats.has_tag(&"stun")], [1.0, true])
	stats.cleanse(&"stun")
	same(heard, [["tag_changed", &"stun", true], ["tag_changed", &"stun", false]])
	var golem = defended({immune_tags = [&"stun"]})
	golem.take_hit(hit(1, {statuses = [stun]}))
	golem.apply_status(stun)
	same(golem.get_statuses().size(), 0)


func test_independent_stacks_have_their_own_time_and_source():
	var bleed = burn({id = &"bleed", stacking = "independent", max_stacks = 2})
	var stats = fighter()
	var heard = listen(stats, ["damaged", "status_changed"])
	stats.apply_status(bleed, "first", 1.0)
	stats.apply_status(bleed, "second", 2.0)
	check(stats.get_statuses() == [bleed] and stats.status_stacks[&"bleed"] == 2)
	stats.advance(9.0)
	same(column(heard, 2), [1, 2, "first", "second", 1, "second", 0])


func test_a_filters_edit_of_a_modifier_holds_for_that_hit_alone():
	var slow = status(&"slow", {modifiers = [modifier(&"speed", {percent = -20})]})
	var stats = fighter(
		{hit_filter = func(copy, _source): copy.statuses[0].modifiers[0].percent = -50}
	)
	stats.take_hit(hit(1, {statuses = [slow]}))
	same([stats.get_speed_factor(), slow.modifiers[0].percent], [0.5, -20.0])


func test_a_dodge_answers_an_attack_but_invulnerability_and_triggered_hits_do_not():
	var hero = with_triggers([trigger("dodge", hit(7))], {attributes = {dodge_chance = 1.0}})
	var rival = with_triggers([trigger("hurt", hit(1))])
	hero.take_hit(hit(10), rival)
	same([hero.health, rival.health], [100, 93])
	rival.take_hit(hit(3), hero)
	hero.make_invulnerable(1.0)
	hero.take_hit(hit(10), rival)
	same([hero.health, rival.health], [100, 90])
