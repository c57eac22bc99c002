extends TestCase

const STAMINA_BAR := "res://addons/arcade_kit/hud/player_stamina_bar.tscn"


func test_a_sprint_from_full_to_empty_and_back():
	var stats = make("CombatStats", {auto_advance = false})
	var heard = listen(stats, ["stamina_changed", "sprint_started", "sprint_stopped", "exhausted"])
	stats.sprint_held = true
	same(stats.get_speed_factor(), 2.0)
	stats.advance(250 / 60.0)
	stats.advance(9)
	same(
		heard, [["sprint_started"], ["stamina_changed", 0, 500], ["sprint_stopped"], ["exhausted"]]
	)
	stats.sprint_held = false
	stats.advance(499 / 60.0)
	same([stats.stamina, stats.get_display_stamina(), stats.is_sprinting()], [499, 99, false])


func test_damage_life_steal_healing_death_and_revival():
	var stats = make("CombatStats")
	var heard = listen(stats, ["health_changed", "damaged", "healed", "died", "revived"])
	stats.take_damage(40, self, true)
	stats.regenerate(25)
	stats.heal(5)
	stats.take_damage(80)
	stats.take_damage(80)
	stats.heal(5)
	check(stats.is_dead())
	stats.revive()
	check(heard[1] == ["damaged", 40, self, true])
	heard.remove_at(1)
	same(
		heard,
		[
			["health_changed", 60, 10, 100],
			["health_changed", 70, 0, 100],
			["healed", 10],
			["health_changed", 75, 0, 100],
			["healed", 5],
			["health_changed", 0, 0, 100],
			["damaged", 80, null, false],
			["died"],
			["health_changed", 100, 0, 100],
			["revived"]
		]
	)


func test_a_config_sets_the_maxima_and_the_values():
	var path = write("user://p.json", '\ufeff{\r\n"health": 250.0,\r\n"stamina": 800\r\n}')
	for order in [{config_path = path, max_health = 7}, {max_health = 7, config_path = path}]:
		var stats = make("CombatStats", order)
		same(
			[stats.health, stats.max_health, stats.stamina, stats.max_stamina], [250, 250, 800, 800]
		)
	var gardener = make("CombatStats", {max_health = 1, max_stamina = 1})
	check(gardener.load_config("res://games/garden/player.json"))
	same([gardener.health, gardener.stamina, gardener.last_error], [100, 500, ""])


func test_a_bad_config_changes_nothing_and_says_where():
	var stats = make("CombatStats")
	var causes = {
		'{"health": 5,\n"stamina": "lots"}': 'line 2: "stamina"',
		"": "empty",
		"{}" + " ".repeat(1 << 20): "1 MiB",
		"OS.crash()": "line 1"
	}
	for text in causes:
		check(not stats.load_config(write("user://p.json", text)))
		check(
			"user://p.json" in stats.last_error and causes[text] in stats.last_error,
			stats.last_error
		)
	check(not stats.load_config("user://absent.json") and "absent.json" in stats.last_error)
	same(stats.max_health, 100)
	await refused(stats.load_config.bind(write("user://p.json", '{"helth": 5}')), ["helth"])


func test_the_stamina_bar_follows_unrounded_with_its_number():
	var stats = make("CombatStats", {auto_advance = false, stamina = 499})
	var bar = make(STAMINA_BAR, {stats = stats})
	same([bar.value, bar.max_value, bar.get_node("Number").text], [99.8, 100.0, "99"])
	stats.max_stamina = 1000
	stats.change_stamina(100)
	same([bar.value, bar.max_value, bar.get_node("Number").text], [119.8, 200.0, "119"])
	check(bar.get_global_rect().end.x < 200 and bar.get_global_rect().end.y < 50, "top left")


func test_a_bar_lets_go_of_replaced_and_freed_stats():
	var old = make("CombatStats")
	var bar = make(STAMINA_BAR, {stats = old})
	bar.stats = make("CombatStats", {stamina = 250})
	old.stamina = 0
	same(bar.value, 50.0)
	bar.stats.free()
	same(bar.stats, null)


func test_the_split_bar_shows_both_parts():
	var stats = make("CombatStats")
	var bar = make("res://addons/arcade_kit/hud/split_health_bar.tscn", {stats = stats})
	stats.take_damage(40)
	await frames()
	same([bar.value, bar.regenable_value, bar.max_value], [60.0, 70.0, 100.0])
	check(bar.has_theme_stylebox("regenable"))


func test_the_split_bar_draws_its_second_fill_in_every_mode_with_or_without_a_style():
	var script = GDScript.new()
	script.source_code = """extends StyleBox
var drawn: Array[Rect2] = []
func _draw(_item: RID, rect: Rect2) -> void: drawn.append(rect)"""
	script.reload()
	var stats = make("CombatStats", {health = 60, regenable_health = 10})
	# By fill mode: the second fill with a style of its own, and with none.
	var expected = [
		[Rect2(120, 0, 20, 100), Rect2(120, 25, 20, 50)],
		[Rect2(60, 0, 20, 100), Rect2(60, 25, 20, 50)],
		[Rect2(0, 60, 200, 10), Rect2(50, 60, 100, 10)],
		[Rect2(0, 30, 200, 10), Rect2(50, 30, 100, 10)],
	]
	for mode in expected.size():
		for index in 2:
			var style = script.new()
			var bar = make("SplitHealthBar", {stats = stats, fill_mode = mode})
			bar.add_theme_stylebox_override(["regenable", "fill"][index], style)
			bar.size = Vector2(200, 100)
			await frames(2)
			same(style.drawn[-1], expected[mode][index])
