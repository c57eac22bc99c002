extends "../games/ring/ring_case.gd"
## Every text of the Ring can be read whole, in every language.

const SlowedTimes := preload("res://games/ring/slowed_times.gd")
const Tour := preload("tour.gd")

var tour := Tour.new(self)
var ring
var career


## The other text server breaks lines in other places.
static func applies():
	return knows_right_to_left()


func slow_test_every_screen():
	await tour.take("res://games/ring", visit)


func visit():
	ring = await open(RING)
	career = ring.get_node("%BoxingCareer")
	tour.allow(career.player_name)
	await tour.look_at(ring, "ring_first_menu")
	await visit_beginning()
	await visit_challenge()
	ring = await open_after(FIGHTS.size() - 1)
	career = ring.get_node("%BoxingCareer")
	career.player_name = Tour.PLAYER
	Arcade.get_node("MedalToast").dismiss()
	await visit_menu()
	for index in ring.opponents.size():
		await visit_boxer(index)
	await visit_fight()
	await visit_practice()
	for is_last in [false, true]:
		ring.get_node("%Screens").show_between_matches(ring.get_node("%Ending"))
		ring.get_node("%Ending").present(career, is_last)
		await tour.look("ring_ending_%s" % is_last)
	var replay = await open("res://games/ring/replay.tscn")
	tour.allow(replay.get_node("%Reader").last_error)
	await tour.look_at(replay, "ring_no_replay")


## With one boxer beaten, in a slowed match, and the others still to meet.
func visit_beginning():
	write(CAREER, FileAccess.get_file_as_string("res://tests/fixtures/career_v4.json"))
	ring = await open(RING)
	career = ring.get_node("%BoxingCareer")
	tour.allow(career.player_name)
	tour.allow(career.location)
	Arcade.get_node("MedalToast").dismiss()
	var boxer = ring.opponents[0]
	SlowedTimes._store(SlowedTimes.BEST, boxer, career.get_best_seconds(boxer.boxer_name), -1)
	ring._show_fights()
	for index in [0, -1]:
		ring.get_node("%FightSelect/%Fights").get_child(index).mouse_entered.emit()
		await tour.look_at(ring.get_node("%FightSelect/%Caption"), "ring_early_fights_%d" % index)
	for index in [0, career.opponent + 1]:
		ring._on_fight_chosen(index)
		await tour.look_at(ring.get_node("%Gym"), "ring_early_gym_%d" % index)
	ring._introduce()
	await tour.look_at(ring.get_node("%Corner"), "ring_early_corner")
	get_tree().unload_current_scene()
	for path in [CAREER, CAREER + ".bak"]:
		DirAccess.remove_absolute(path)


## It leaves a run for the menu to offer.
func visit_challenge():
	var options = {mode = load("res://games/ring/game.tres").modes[0].id}
	var challenge = await open("res://games/ring/challenge.tscn", options)
	var run = challenge.get_node("%ArcadeRun")
	tour.fill_scores(run.terms.table())
	run.finish(24_000, tour.full_tally(run.results), false)
	challenge._on_fight_finished()
	await tour.look_at(run.results, "ring_results", 5.0)
	challenge = await open("res://games/ring/challenge.tscn", options)
	challenge.get_node("%ArcadeRun").save_now()


func visit_menu():
	ring.get_node("%Name").text = Tour.PLAYER
	ring.get_node("%Watch").show()
	var link = ring.get_node("%ContinueMode")
	for mode in ring.game.modes:
		link.text = tr("Continue %s") % tr(mode.title)
		await tour.look_at(link, "ring_menu_" + mode.id)
	link.text = tr("Continue the day's fight")
	await tour.look_at(link, "ring_menu")
	ring.get_node("%Start").pressed.emit()
	await tour.look_at_question("ring_new_career")
	ring._show_fights()
	await tour.look_at(ring.get_node("%FightSelect"), "ring_fights")


func visit_boxer(index):
	var boxer = ring.opponents[index]
	var corner = ring.get_node("%Corner")
	ring._on_fight_chosen(index)
	ring.get_node("%Gym").present(career, boxer, true)
	ring.get_node("%Gym").report(8, 8)
	await tour.look_at(ring.get_node("%Gym"), "ring_gym_" + boxer.id)
	ring._introduce()
	corner.offer_headgear(true)
	corner.offer_way_back(false)
	await tour.look_at(corner, "ring_corner_" + boxer.id)
	var boxing = make("BoxingMatch", {opponent = boxer, auto_advance = false})
	corner.rest(career, boxing)
	for rounds in range(1, maxi(boxer.coach_hints.size(), boxer.lines.size()) + 1):
		corner._present(career, boxer, rounds)
		Settings.file.set_block_signals(true)
		Settings.change("toggle_holds", rounds % 2 == 0)
		Settings.file.set_block_signals(false)
		await tour.look_at(corner, "ring_rest_%s_%d" % [boxer.id, rounds])
	boxing.free()


func visit_fight():
	ring._begin_match()
	var fight = ring.get_node("Fight")
	var announcer = fight.get_node("%Announcer")
	var hud = fight.get_node("%StageHud")
	fight.process_mode = PROCESS_MODE_DISABLED
	for boxer in ring.opponents:
		announcer.introduce(boxer, 1.0)
		hud.get_node("%OpponentName").text = boxer.boxer_name
		hud.get_node("%Points").text = tr("Points %d/%d") % [10_000, boxer.points_target]
		await tour.look_at(announcer, "ring_billing_" + boxer.id, 0.1)
	announcer.get_node("%Billing").hide()
	await visit_calls(fight, announcer)
	await tour.look_at_lessons(fight.get_node("%Trainer/%Hints"))
	fight.find_child("GetUp").get_node("%Word").text = tr("Faster!")
	for title in ["GetUp", "Hurry", "ReplayLabel"]:
		var part = fight.get_node("Overlay/Safe/" + title)
		part.show()
		await tour.look_at(part, "ring_" + title)
		part.hide()
	await tour.look_at_pause(fight.get_node("%PauseMenu"), "ring")
	await visit_verdicts(fight.boxing)


func visit_calls(fight, announcer):
	for reason in ["too_early", "too_late", "wrong_way"]:
		announcer._on_defence_failed(null, reason)
		await tour.look_at(announcer, "ring_" + reason)
	announcer._on_charge_stopped()
	await tour.look_at(announcer, "ring_stopped")
	var notes = ["No medal in practice", "No medal in a mode", "He won't fall for it again."]
	for note in notes:
		announcer.no_medal_note = tr(note)
		announcer._on_secret_found()
		await tour.look_at(announcer, "ring_secret_%d" % notes.find(note))
	announcer.get_node("%Callout").hide()
	for method in ["ko", "tko", "decision"]:
		announcer._on_match_ended("player", method)
		await tour.look_at(announcer, "ring_" + method)
	announcer.get_node("%Banner").hide()
	fight.get_node("%RoundNumber").text = tr("Round %d") % 3
	fight.get_node("Card").modulate.a = 1.0
	await tour.look_at(fight.get_node("Card"), "ring_round_card")
	fight.get_node("Card").modulate.a = 0.0


func visit_verdicts(boxing):
	var verdict = ring.get_node("%Verdict")
	for won in [true, false]:
		verdict.describe(career, boxing, won, "tko" if won else "decision", 999)
		if not won:
			verdict.mention_headgear()
		verdict.offer_replay(true)
		ring._show_verdict()
		await tour.look_at(verdict, "ring_verdict_%s" % won, 5.0)
	var no_medal = [tr("With headgear: no best time, no medal.")]
	await tour.look_at_each(verdict.get_node("%Tally/%MedalText"), no_medal, "ring_headgear")


## What the trainer says of each attack, beside the boxers and clear of the touch controls.
func visit_practice():
	ring._practise(ring.opponents[ring._chosen].attacks[0].attack_name)
	var fight = ring.get_node("Fight")
	var trainer = fight.get_node("%Trainer")
	var hints = trainer.get_node("%Hints")
	var boxers = fight.get_global_transform_with_canvas() * Rect2(136, 90, 240, 358)
	fight.process_mode = PROCESS_MODE_DISABLED
	hints.process_mode = PROCESS_MODE_ALWAYS
	var lines = {}
	for boxer in ring.opponents:
		for attack in boxer.attacks:
			var line = trainer._explain(attack)
			check(line.begins_with(tr(attack.tell_text)), line)
			lines.get_or_add(line, attack.attack_name)
	for advice in trainer.get_node("Advice").get_children():
		lines.get_or_add(advice.text, "")
	for line in lines:
		hints.say(line)
		fight.drill.text = tr("Practice: %s") % tr(lines[line])
		if lines[line].is_empty():
			fight.drill.text = tr("Try %d of %d. Clean so far: %d") % [8, 8, 7]
		await tour.look_at(hints.box, "ring_advice_%d" % lines.keys().find(line))
		check(not hints.box.get_global_rect().intersects(boxers), line + " covers the boxers")
