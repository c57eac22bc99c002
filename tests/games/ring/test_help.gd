extends "ring_case.gd"
## Headgear, the duck's own key, holding to get up, and hurrying.

const FIGHT := "res://games/ring/fight.tscn"


func open_after_two_losses():
	DirAccess.copy_absolute("res://tests/fixtures/career_v4.json", CAREER)
	var career = make("BoxingCareer")
	career.load_from(CAREER)
	career.opponent_ids = FIGHTS.map(func(id): return profile(id).id)
	career.save_to(CAREER)
	return await open(RING)


func enter_in_headgear(ring):
	await accept()
	await menu_ready()
	Hands.poke(ring.get_node("%Corner/%Headgear"))
	await frames(3)
	ring.get_node("%Corner/%Go").pressed.emit()
	var fight = ring.get_node("Fight")
	await until(func(): return fight.boxing.phase == "fighting")
	return fight


func shows_headgear(fight):
	return "headgear" in fight.get_node("Player").sprite.sprite_frames.resource_path


func open_fight():
	var fight = await open(FIGHT)
	await until(func(): return fight.boxing.phase == "fighting")
	return fight


func test_headgear_is_offered_after_two_losses_and_may_be_left():
	var ring = await open_after(1)
	await accept()
	for losses in 3:
		same(ring.get_node("%Corner/%Headgear").visible, losses == 2)
		await accept()
		var fight = ring.get_node("Fight")
		await until(func(): return fight.boxing.phase == "fighting")
		check(not fight.boxing.has_headgear and not shows_headgear(fight))
		fight.boxing.forfeit()
		await until(func(): return ring.get_node("%Verdict").visible)
		same("headgear" in ring.get_node("%Verdict/%Detail").text, losses > 0)
		await accept()


func test_headgear_stays_on_in_a_resumed_match_and_in_its_replay():
	var ring = await open_after_two_losses()
	var fight = await enter_in_headgear(ring)
	var blows = listen(fight.boxing, ["attack_landed"])
	await until(func(): return not blows.is_empty())
	same(blows[0][2], roundi(blows[0][1].damage / 2.0))
	var stamina = fight.boxing.player_stamina
	Arcade.leaving.emit()
	ring = await open(RING)
	await accept()
	fight = ring.get_node("Fight")
	check(fight.boxing.has_headgear and shows_headgear(fight))
	same(fight.boxing.player_stamina, stamina)
	await until(func(): return fight.boxing.auto_advance)
	fight.boxing.forfeit()
	await until(func(): return ring.get_node("%Verdict").visible)
	ring.get_node("%Verdict/%Replay").pressed.emit()
	await frames(3)
	fight = ring.get_node("Fight")
	check(fight.boxing.is_replaying() and shows_headgear(fight))


func test_a_win_in_headgear_has_no_medal_and_the_next_fight_is_without():
	var ring = await open_after_two_losses()
	var fight = await enter_in_headgear(ring)
	check(fight.boxing.play_replay("res://tests/fixtures/replay_v5.json"))
	fight.boxing.advance(INF)
	await until(func(): return ring.get_node("%Verdict").visible)
	same(ring.get_node("%Verdict/%Headline").text, "You win!")
	check("no best time" in ring.get_node("%Verdict/%Tally/%MedalText").text)
	same(ring.get_node("%Verdict/%Tally/%MedalPicture").texture, null)
	await accept()
	check(not ring.get_node("%Corner/%Headgear").visible)
	await accept()
	check(not ring.get_node("Fight").boxing.has_headgear)


func test_one_key_one_button_or_two_taps_duck():
	var fight = await open_fight()
	Settings.device = Bindings.Device.TOUCH
	await frames(2)
	var twice = func():
		for tap in 2:
			Hands.type(KEY_DOWN)
			await frames(3)
	for way in [
		Hands.poke.bind(fight.get_node("%Touch/Footwork/Duck")), Hands.type.bind(KEY_S), twice
	]:
		await way.call()
		await frames(4)
		same(fight.boxing.player_pose, "duck", str(way))
		await frames(30)
		same(fight.boxing.player_pose, "idle")


func test_holding_the_key_gets_him_up_with_the_most_stamina_and_is_never_hurried():
	var boxing = (await open_fight()).boxing
	for knockdown in 2:
		while boxing.phase != "count":
			boxing.next_round()
			boxing.advance(TICK)
		Hands.action("ring_left_punch", true)
		Hands.action("ui_accept", true)
		await frames(60)
		same(Feel.hurry, 1.0)
		await until(func(): return boxing.phase != "count", 12.0)
		Hands.let_go()
		same(boxing.player_stamina, 75)


func test_a_key_hurries_the_entrance_and_his_count_but_not_the_fight():
	var boxing = make(FIGHT, {rules = make("BoxingRules", {left_damage = 200})}).boxing
	for wait in ["ready", "count"]:
		await frames(60)
		same([boxing.phase, Feel.hurry], [wait, 1.0])
		Hands.tap("ui_accept")
		await frames(3)
		check(Feel.hurry > 1.0, wait)
		await until(func(): return boxing.phase == "fighting")
		await frames(2)
		same(Feel.hurry, 1.0)
		while wait == "ready" and boxing.phase != "count":
			boxing.press("left_punch")
			boxing.advance(0.5)


func test_with_toggles_the_corner_does_not_say_hold():
	Settings.change("toggle_holds", true)
	var ring = await open_after(1)
	var fight = await enter(ring)
	fight.boxing.advance(61.0)
	await until(func(): return ring.get_node("%Corner").visible)
	await frames(2)
	var prompts = ring.get_node("%Corner/%Coaching").find_children("*", "Prompt", false)
	var shown = prompts.filter(func(prompt): return prompt.visible)
	same(shown.map(func(prompt): return prompt.text), ["Press Space for stamina"])
