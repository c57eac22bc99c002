extends TestCase


func new_run(plan, properties = {}):
	var region = make("CombatRegion", {plan = plan, fights = ["a", "b"], bosses = ["lair"]})
	return make("CombatRun", properties.merged({regions = [region], auto_advance = false}))


func test_a_run_leads_through_its_doors_to_a_win_and_scores_its_tally():
	var scoreboard = make("Scoreboard")
	var run = new_run(
		["fight", "fight or elite", "boss"], {scoreboard = scoreboard, lives = make("Lives")}
	)
	var phases = listen(run, ["phase_changed"])
	run.start()
	same(run.get_doors(), PackedStringArray(["fight", "elite"]))
	run.leave(1)
	same([run.room_kind, run.get_picks(), run.get_monster_health(100, true)], ["elite", 2, 250])
	run.award("treasure", 7)
	run.advance(1199.0)
	run.leave(0)
	run.leave(0)
	run.award("treasure", 7)
	same(phases, [["phase_changed", "playing"], ["phase_changed", "won"]])
	check(run.get_tally().values() == [0, 7, 0, 7000, 30_000, 50])
	same(scoreboard.score, 37_057)


func test_regenable_health_fades_only_while_the_run_is_played():
	var hero = make("CombatStats", {max_health = 5000})
	var run = new_run(["boss"], {hero = hero})
	hero.take_damage(4000)
	run.advance(60.0)
	run.start()
	run.advance(4.0)
	same([hero.regenable_health, hero.health], [880, 1000])
	run.lose()
	run.advance(60.0)
	same(hero.regenable_health, 880)


func test_a_kill_scores_by_the_heat_and_an_elite_counts_as_three():
	var meter = make("ComboMeter", {heat_per_hit = 0.5})
	var run = new_run(["boss"], {combo_meter = meter})
	run.start()
	meter.register_hit()
	same([run.award_kill(101, false), run.award_kill(101, true)], [1, 3])
	same(run.get_tally().monsters, 4 * 151)


func test_a_challenge_counts_only_matches_that_have_ended_and_stops_at_a_loss():
	var challenge = make("ArcadeChallenge", {wins = 2, points = 30})
	var boxing = make("BoxingMatch")
	boxing.start()
	await refused(challenge.record_match.bind(boxing), ["ArcadeChallenge", "must have ended"])
	same(challenge.phase, "playing")
	boxing.forfeit()
	challenge.record_match(boxing)
	same([challenge.phase, challenge.score], ["lost", 10_030])
	same(challenge.get_tally(), {"ring": 30, "wins": 10_000})
	var stored = FileAccess.get_file_as_string("res://tests/fixtures/challenge_v1.json")
	var reopened = make("ArcadeChallenge")
	check(reopened.set_state(JSON.parse_string(stored)))
	same(reopened.get_state(), challenge.get_state())


func test_a_bad_plan_door_or_line_is_refused():
	var run = new_run(["fight", "bos"])
	await refused(run.start, ["CombatRun", "region 1", '"bos"'])
	run = new_run(["fight", "boss"])
	run.start()
	await refused(run.leave.bind(1), ["door", "room's 1"])
	await refused(run.award.bind("style", 1), ["line", "monsters"])
	same(run.step, 0)


func test_a_room_that_is_listed_by_uid_is_known_by_its_path():
	var id = ResourceUID.create_id()
	var run = new_run(["boss"])
	run.regions[0].bosses = [ResourceUID.id_to_text(id)]
	for path in ["res://lair.tscn", "res://renamed.tscn"]:
		ResourceUID.add_id(id, path)
		run.start()
		same(run.room, path)
		ResourceUID.remove_id(id)
