extends "ring_case.gd"
## What a match shows and says.

const Trainer := preload("res://games/ring/trainer.gd")


func hint(fight):
	var hints = fight.get_node("%Trainer/%Hints")
	return hints.get_node("%Text").text if hints.box.visible else ""


func is_opaque_at(boxer, point):
	var sprite = boxer.sprite
	var frame = sprite.sprite_frames.get_frame_texture(sprite.animation, sprite.frame)
	if frame.atlas.has_method("strip_at"):
		var part = {
			atlas = frame.atlas.strip_at(frame.region), region = frame.atlas.place_of(frame.region)
		}
		frame = make("AtlasTexture", part)
	var sheet = frame.atlas.get_image()
	# An export holds it at half size.
	var zoom = frame.atlas.get_width() / sheet.get_width()
	var picture = sheet.get_region(Rect2(frame.region.position / zoom, frame.region.size / zoom))
	picture.resize(frame.get_width(), frame.get_height(), Image.INTERPOLATE_NEAREST)
	var pixel = Vector2i(sprite.to_local(point) - sprite.offset) + picture.get_size() / 2
	return picture.get_used_rect().has_point(pixel) and picture.get_pixelv(pixel).a > 0.0


func test_a_failed_defence_is_called():
	var fight = practise("timber", "hook")
	var calls = []
	for move in [["", 0], ["ring_dodge_left", 2], ["ring_dodge_right", 25]]:
		await fight.boxing.attack_started
		await frames(move[1])
		if move[0]:
			Hands.tap(move[0])
		await fight.boxing.defence_failed
		await frames(2)
		calls.append(fight.get_node("%Announcer/%Callout/Headline").text)
	same(calls, ["Too late!", "Too early!", "Wrong way!"])


func test_the_trainer_has_a_lesson_for_every_attack():
	var trainer = practise("biscuit", "jab").get_node("%Trainer")
	for id in FIGHTS:
		for attack in profile(id).attacks:
			check(trainer.find_child(Trainer.lesson_for(attack)) and attack.tell_text != "", id)
	var kinds = ["feint", "express", "pistons", "level crossing", "hook", "cross", "jab"]
	same(
		kinds.map(func(each): return Trainer.lesson_for(attack_of("boiler", each))),
		["Feint", "Charge", "Block", "Duck", "Left", "Right", "Aside"]
	)


func test_the_trainer_explains_a_held_blow_in_practice():
	var fight = practise("tock", "hook")
	await fight.boxing.attack_started
	await frames(3)
	check("Wait for the swing. Dodge left" in hint(fight), hint(fight))


func test_the_trainer_names_a_punished_beat():
	var fight = await enter(await open_after(4))
	var heard = listen(fight.boxing, ["habit_punished"])
	while ["habit_punished", "beat"] not in heard and fight.boxing.phase == "fighting":
		Hands.tap("ring_dodge_left")
		await frames(3)
	check("rhythm" in hint(fight), hint(fight))


func test_gloves_meet_their_targets():
	for id in FIGHTS:
		var fight = practise(id, "jab")
		var player = fight.get_node("Player")
		var opponent = fight.get_node("Opponent")
		var choreography = fight.get_node("%Choreography")
		var head = player.get_place() + Vector2(0, -104)
		check(is_opaque_at(player, head))
		await fight.boxing.attack_landed
		check(is_opaque_at(opponent, head), id + " does not reach the player")
		await frames(45)
		Hands.tap("ring_right_punch")
		await fight.boxing.punch_landed
		var belly = choreography.target_of("right_body")
		check(is_opaque_at(player, belly + Vector2(12, 0)), id + " is not reached")
		check(belly.y - choreography.target_of("right_face").y >= 50.0, id)
		await frames(1)
		fight.free()


func test_the_floored_player_shows_beside_his_pace_meter_and_a_knockout_is_called():
	var fight = await enter(await open_after(0))
	while fight.boxing.phase != "count":
		fight.boxing.advance(0.1)
		fight.boxing.next_round()
	await frames(60)
	var panel = fight.find_child("GetUp")
	var words = [panel.get_node("%Word").text]
	for press in 5:
		fight.boxing.press("left_punch")
	await frames(2)
	shot("ring_get_up")
	words.append(panel.get_node("%Word").text)
	await until(func(): return fight.boxing.count == 6)
	same(words + [panel.get_node("%Word").text], ["Steady", "Slower", "Faster!"])
	var feet = fight.get_node("Player").get_global_transform_with_canvas().origin + Vector2(36, 185)
	check(panel.visible and panel.get_global_rect().end.y < feet.y - 130.0)
	same(fight.get_node("Opponent").sprite.animation, &"taunt")
	await fight.boxing.match_ended
	await frames(2)
	same(fight.get_node("%Announcer/%Banner/Headline").text, "KO!")


func test_the_player_lowers_the_punch_that_floored_him():
	var fight = await land_secret_punch()
	await frames(20)
	same([fight.boxing.phase, fight.get_node("Player").sprite.animation], ["count", &"idle"])


func test_a_secret_punch_in_a_match_says_that_it_works_once():
	var fight = await land_secret_punch()
	var announcer = fight.get_node("%Announcer")
	announcer.no_medal_note = ""
	fight.boxing.secret_found.emit(null)
	await frames(20)
	shot("ring_secret")
	same(announcer.get_node("%Callout/Detail").text, "He won't fall for it again.")


func test_both_boxers_show_their_bruises_in_the_corner():
	var ring = await open_after(1)
	var boxing = (await enter(ring)).boxing
	var lab = make("BalanceLab", {opponent = profile("riposte"), matches = 30})
	lab.start()
	lab.run(30)
	var is_long = func(outcome): return outcome.round > 1
	lab.save_replay("novice", lab.get_outcomes("novice").find_custom(is_long), "user://lab.json")
	boxing.play_replay("user://lab.json")
	while boxing.phase not in ["interval", "ended"]:
		boxing.advance(TICK)
	var corner = ring.get_node("%Corner")
	corner.rest(ring.get_node("BoxingCareer"), boxing)
	check(corner.get_node("%Opponent/%Portrait").texture in profile("riposte").bruised_portraits)
	check(corner.get_node("%Player/%Portrait").texture in corner.player_portraits.slice(1))


func test_advice_shows_for_its_own_attack_and_for_no_other():
	var fight = await enter(await open_after(5))
	var boxing = fight.boxing
	var feint = attack_of("hush", "feint")
	while await boxing.attack_started != feint:
		boxing.press("block")
	await frames(15)
	Hands.tap("ring_dodge_left")
	await boxing.defence_failed
	await frames(2)
	check("stand still" in hint(fight))
	for attack in 3:
		var next = await boxing.attack_started
		await frames(2)
		check(next == feint or "stand still" not in hint(fight), next.attack_name)


func test_the_pace_meter_keeps_clear_of_the_hud_on_a_tall_screen():
	get_window().size = Vector2i(800, 600)
	var fight = await open("res://games/ring/fight.tscn")
	var strip = fight.get_node("StageHud/Strip")
	var bottom = (strip.get_global_transform_with_canvas() * strip.size).y
	check(fight.find_child("GetUp").global_position.y >= bottom)
