extends TestCase

const HUD := "res://addons/arcade_kit/hud/%s.tscn"


func armed(more = {}):
	var weapon = func(_slot):
		return make("Weapon", {min_damage = 1000, max_damage = 1000, critical_chance = 0.0})
	return make("WeaponRack", more.merged({weapons = range(4).map(weapon)}))


func test_several_lethal_hits_in_one_frame_cost_one_life():
	var stats = make("CombatStats")
	var lives = make("Lives", {stats = stats, difficulty = "hard"})
	var heard = listen(lives, ["life_lost", "game_over"])
	var counter = make(HUD % "lives_counter", {lives = lives})
	for hit in 3:
		stats.take_damage(100)
	same([lives.lives, stats.regenable_health, counter.get_node("Count").text], [1, 0, "x1"])
	stats.revive()
	stats.take_damage(100)
	same(heard, [["life_lost"], ["game_over"]])


func test_the_score_shows_eight_digits_and_earns_lives():
	var board = make("Scoreboard")
	var lives = make("Lives", {scoreboard = board})
	var label = make(HUD % "score_label", {scoreboard = board})
	same(label.text, "00000000")
	board.add_points(50_001)
	same([label.text, lives.lives], ["00050001", 4])


func test_a_combo_heats_its_label_and_ends_on_being_hit():
	var stats = make("CombatStats")
	var meter = make("ComboMeter", {stats = stats})
	var label = make(HUD % "combo_label", {meter = meter})
	var heard = listen(meter, ["combo_ended"])
	for hit in 20:
		meter.register_hit()
	check(label.visible and label.text == "COMBO 20" and label.self_modulate.g < 0.3, "red")
	stats.take_damage(1)
	same([meter.combo, meter.heat, label.visible, heard], [0, 0.0, false, [["combo_ended", 20]]])


func test_a_strike_steals_life_and_a_swap_raises_the_damage():
	var hero = make("CombatStats", {max_health = 9000})
	var monster = make("CombatStats", {max_health = 3000})
	var rack = armed({wielder = hero, combo_meter = make("ComboMeter"), difficulty = "easy"})
	hero.take_damage(8000)
	same([rack.strike(monster), hero.health], [1000, 1200])
	rack.select_next()
	same([rack.strike(monster), hero.health], [1050, 1410])
	same([rack.strike(monster), hero.health], [1250, 1910], "a kill steals double")
	same([rack.strike(monster), rack.combo_meter.combo], [0, 3])


func test_the_swap_marks_the_weapon_in_hand_and_the_moving_aura():
	var rack = armed({difficulty = "hard"})
	var swap = make(HUD % "weapon_swap", {rack = rack})
	var marked = func(mark):
		return range(4).filter(func(slot): return swap.get_child(slot).get_node(mark).visible)
	for level in range(2, 8):
		var before = marked.call("Aura")
		rack.level = level
		check(before.size() == 1 and marked.call("Aura") != before)
	await frames(2)
	Hands.poke(swap.get_child(2))
	await frames(2)
	same([rack.selected, marked.call("Selected")], [2, [2]])


func test_damage_numbers_mark_criticals_outlive_their_target_and_fade():
	var monster = make("Node2D", {position = Vector2(200, 200)})
	var stats = make("CombatStats", {max_health = 1_000_000, damage_cap = 99_999}, monster)
	make(HUD % "damage_numbers", {stats = stats}, monster)
	stats.take_damage(12_345, null, true)
	for hit in 300:
		stats.take_damage(250)
	monster.free()
	var centre = get_child(0).get_rect().get_center()
	check(centre.x > 200 and centre.y < 200, "upper centre-right")
	same([get_child(0).text, get_child(1).text, get_child_count()], ["12345!", "250", 301])
	check(
		(
			get_child(0).get_theme_font_size("font_size")
			> get_child(1).get_theme_font_size("font_size")
		)
	)
	await frames(66)
	same(get_child_count(), 0)


func test_the_gauge_reads_the_meter_and_the_barrel():
	var meter = make("PowerMeter", {direction = 1, auto_advance = false})
	var aim = make("BarrelAim", {direction = -1, auto_advance = false})
	var gauge = make(HUD % "power_gauge", {meter = meter, aim = aim})
	meter.advance(2.0)
	aim.advance(0.25)
	near(gauge.get_node("Bar").value, 25.368)
	same([gauge.get_node("Power").text, gauge.get_node("Angle").text], ["Power 25", "Angle 38"])


func test_the_gallery_is_wired_and_its_panels_differ_only_in_theme():
	var panels = (
		(await open("res://addons/arcade_kit/gallery/gallery.tscn"))
		. get_node("Panels")
		. get_children()
	)
	for panel in panels:
		for button in ["Hit", "Critical"]:
			panel.get_node("Rows/Buttons/" + button).pressed.emit()
		same(
			[panel.get_node("Rows/Health").value, panel.get_node("Rows/Line/Score").text],
			[3320.0, "00000300"]
		)
	var fills = panels.map(
		func(panel): return panel.get_node("Rows/Stamina").get_theme_stylebox("fill")
	)
	check(fills[0] != fills[1])
	await frames(20)
	for panel in panels:
		var layer = panel.get_node("NumberLayer")
		check(
			(
				layer.get_node("ThinHealth").visible
				and layer.get_node("Statuses").get_child_count() == 1
			)
		)
	shot("gallery")
