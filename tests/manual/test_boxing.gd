extends "trees_case.gd"
## docs/guides/boxing.md

const LAZY_BOTS := ["masher", "rhythm", "left_only", "right_only", "duck_only", "tells_only"]

var boxing


func start(opponent = null, more_nodes = []):
	boxing = node("BoxingMatch", {opponent = opponent})
	var parts = [boxing, node("Label")] + more_nodes
	var ring = scripted("Node2D", "res://tests/recipes/boxing/ring.gd", {}, parts)
	add_child(ring)
	return ring


func crumb(id = "crumb"):
	var hook = make("BoxerAttack", {attack_name = "hook", wind_up = 1.0, damage = 20})
	hook.tell_pose = "tell_hook"
	hook.strike_pose = "hook"
	hook.block = false
	var profile = make("BoxerProfile", {id = id, boxer_name = id.capitalize()})
	profile.attacks = [BoxerAttack.new(), hook]
	profile.patterns = [make("BoxerPattern", {steps = ["jab", "wait 0.5", "hook"]})]
	return profile


func lab_for(profile):
	var lab = make("BalanceLab", {opponent = profile, matches = 40})
	lab.start()
	lab.run(lab.matches)
	return lab


## Dodges on the warning and then punches, until the match is over.
func win():
	var avoid = func(_attack):
		boxing.press("dodge_left")
		boxing.release("dodge_left")
	boxing.attack_imminent.connect(avoid)
	while boxing.phase != "ended":
		if boxing.opponent_pose in ["startled", "hit_low"]:
			boxing.press("right_punch")
			boxing.release("right_punch")
		boxing.advance(0.05)
		boxing.next_round()


func test_a_dodge_and_a_counter_earn_a_star():
	var label = start().get_node("Label")
	await until(func(): return "Opponent: tell_" in label.text)
	await boxing.attack_imminent
	await press(KEY_LEFT)
	await until(func(): return "Opponent: startled" in label.text)
	await until(func(): return boxing.player_pose == "idle")
	await press(KEY_A)
	await until(func(): return boxing.stars == 1, 1.0)
	check(boxing.opponent_stamina < 100 and boxing.player_stamina == 100)


func test_enter_begins_the_next_round():
	start(BoxerProfile.new())
	boxing.advance(61.0)
	same(boxing.phase, "interval")
	await press(KEY_ENTER)
	same([boxing.phase, boxing.round_number], ["fighting", 2])


func test_the_sprite_plays_each_pose_of_crumb_and_flashes():
	var sprite_frames = SpriteFrames.new()
	for pose in ["guard_high", "guard_low", "tell_jab", "jab", "tell_hook", "hook"]:
		sprite_frames.add_animation(pose)
		sprite_frames.add_frame(pose, PlaceholderTexture2D.new())
	var path = "res://tests/recipes/boxing/opponent.gd"
	var sprite = scripted("AnimatedSprite2D", path, {sprite_frames = sprite_frames})
	start(crumb(), [sprite])
	for pose in ["tell_jab", "jab", "tell_hook"]:
		await until(func(): return sprite.animation == pose)
	await until(func(): return sprite.modulate != Color.WHITE, 1.0)
	await until(func(): return sprite.animation == "hook")
	same([sprite.modulate, boxing.player_stamina], [Color.WHITE, 70])


func test_three_changes_stop_the_lazy_bots():
	var profile = crumb()
	var lab = lab_for(profile)
	check(LAZY_BOTS.all(func(bot): return lab.get_win_rate(bot) > 0.8))
	for attack in profile.attacks:
		attack.interrupt = "never"
	profile.open_hit_chance = 0.1
	profile.guarded_hit_chance = 0.0
	profile.beat_dodges = 3
	profile.attacks[0].dodge_right = false
	profile.attacks[1].dodge_left = false
	profile.attacks[1].duck = false
	profile.side_dodges = 3
	profile.side_answers = ["jab", "hook"]
	lab = lab_for(profile)
	check(LAZY_BOTS.all(func(bot): return lab.get_win_rate(bot) < 0.1))
	check(lab.get_flags().is_empty() and lab.get_win_rate("expert") > 0.9)


func test_a_career_moves_on_after_a_win_but_not_after_a_loss():
	var boxers: Array[BoxerProfile] = [crumb(), crumb("crust")]
	var met = []
	for ending in [win, func(): boxing.forfeit(), win, func(): boxing.forfeit()]:
		var path = "res://tests/recipes/boxing/career.gd"
		var ring = start(null, [scripted("BoxingCareer", path, {boxers = boxers})])
		met.append(boxing.opponent.boxer_name)
		ending.call()
		ring.free()
	same(met, ["Crumb", "Crust", "Crust", "Crust"])
	var career = make("BoxingCareer")
	check(career.load_from("user://career.json"))
	same([career.wins, career.losses], [2, 2])


func test_a_match_of_the_lab_is_replayed():
	ResourceSaver.save(crumb(), "user://crumb.tres")
	var lab = lab_for(load("user://crumb.tres"))
	check(lab.save_replay("expert", 0, "user://balance_replay.json"))
	start(null, [scripted("Node", "res://tests/recipes/boxing/replay.gd")])
	check(boxing.is_replaying())
	boxing.advance(600.0)
	same([boxing.opponent.id, boxing.phase], [&"crumb", "ended"])
	same(boxing.points, lab.get_outcomes("expert")[0].points)
