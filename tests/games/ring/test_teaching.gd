extends "ring_case.gd"
## What the screen says of how a fight is won, when to move, and how a practice went.

const FIGHT := "res://games/ring/fight.tscn"


func begin(boxer):
	var fight = make(FIGHT, {opponent = boxer, walk_in_seconds = 0.1, random_seed = 7})
	await until(func(): return fight.boxing.phase == "fighting")
	return fight


func test_the_hud_shows_the_round_and_marks_the_judges_points():
	var boxer = profile("biscuit").duplicate(true)
	boxer.points_target = 10
	for attack in boxer.attacks:
		attack.damage = 0
	var fight = await begin(boxer)
	var hud = fight.get_node("%StageHud")
	var read = func():
		return [
			hud.get_node("%Round").text,
			hud.get_node("%Points").text,
			hud.get_node("%Reached").visible
		]
	same(read.call(), ["Round 1/3", "Points 0/10", false])
	fight.boxing.advance(0.1)
	while fight.boxing.round_number < 2 and fight.boxing.phase != "ended":
		fight.boxing.press("left_punch")
		fight.boxing.release("left_punch")
		fight.boxing.advance(0.5)
		fight.boxing.next_round()
	same(read.call(), ["Round 2/3", "Points %d/10" % fight.boxing.points, true])


func test_how_to_play_has_the_goal_the_hearts_and_the_lessons():
	var menu = (await begin(profile("biscuit"))).get_node("PauseMenu")
	menu.open()
	menu.get_node("%HowToPlay").pressed.emit()
	var page = menu.get_node("%HowToPlayPage")
	check("judges" in page.get_node("%Goal").text)
	var titles = page.get_node("%Held").get_children().map(
		func(row): return row.get_node("%Title").text
	)
	same(titles, ["Hearts: 20", "Stars: 0", "Points: 0"])
	same(page.get_node("%Lessons").get_child_count(), 9)


func test_the_first_lesson_stays_until_it_is_done_and_learning_lets_go_of_no_key():
	var fight = await begin(profile("biscuit"))
	var hints = fight.get_node("%Trainer/%Hints")
	Hands.key(KEY_UP, true)
	for dodge in 3:
		await frames(2)
		same(hints.current_lesson(), &"Dodge")
		await fight.boxing.attack_imminent
		await frames(20)
		Hands.tap("ring_dodge_left")
		await fight.boxing.attack_avoided
		await until(func(): return fight.boxing.opponent_pose.begins_with("guard"))
	await frames(2)
	same([hints.is_learnt(&"Dodge"), hints.current_lesson()], [true, &"Counter"])
	check(Input.is_action_pressed("ring_aim_high"))


func test_the_mark_stays_from_the_flash_to_the_blow_and_only_where_there_is_a_flash():
	Settings.change("reduce_flashing", true)
	for each in [["biscuit", "jab", 0.7], ["anvil", "jab", 0.0], ["biscuit_rematch", "feint", -1]]:
		var fight = practise(each[0], each[1])
		fight.boxing.auto_advance = false
		var mark = fight.get_node("WarningMark")
		var heard = listen(fight.boxing, ["attack_started"])
		var marked = 0
		while heard.size() < 2:
			fight.boxing.advance(TICK)
			marked += int(mark.visible)
		var flash = each[2] if each[2] >= 0 else attack_of(each[0], each[1]).flash
		near(marked * TICK, flash, 0.04)
		check(each[2] >= 0 or marked > 0)
		fight.free()


func test_a_try_at_a_taunt_is_clean_only_with_a_punch():
	for punches in [false, true]:
		var fight = practise("biscuit", "snack")
		var heard = listen(fight.boxing, ["attack_started"])
		while heard.size() <= fight.drill.TRIES:
			fight.boxing.advance(0.2)
			if punches and fight.boxing.opponent_pose == "taunt":
				fight.boxing.press("left_punch")
				fight.boxing.release("left_punch")
		same(fight.drill.clean, 8 if punches else 0)
		fight.free()


func test_a_secret_punch_in_practice_says_that_it_earns_no_medal():
	var fight = await land_secret_punch()
	await frames(2)
	same(fight.get_node("%Announcer/%Callout/Detail").text, "No medal in practice")
