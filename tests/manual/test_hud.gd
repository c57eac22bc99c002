extends TestCase
## Follows docs/guides/hud.md.

const HUD := "res://addons/arcade_kit/hud/"
const TOUCH := "res://addons/arcade_kit/touch/"

var player
var stats
var hud
var health_bar
var stamina_bar


func tidy_up():
	await super()
	TouchCluster.configure(1.0, 1.0, false)
	if InputMap.has_action("sprint"):
		InputMap.erase_action("sprint")


func make_level():
	InputMap.add_action("sprint")
	player = make("CharacterBody2D", {script = load("res://tests/recipes/hud/player.gd")}, null)
	stats = make("CombatStats", {name = "CombatStats"}, player)
	add_child(player)
	hud = make("CanvasLayer")
	var column = make("VBoxContainer", {}, hud)
	health_bar = make(HUD + "split_health_bar.tscn", {stats = stats}, column)
	stamina_bar = make(HUD + "player_stamina_bar.tscn", {stats = stats}, column)


func make_cluster(safe_area, side, corner):
	var cluster = TouchCluster.new()
	cluster.size = Vector2(side, side)
	cluster.mouse_filter = Control.MOUSE_FILTER_IGNORE
	safe_area.add_child(cluster)
	cluster.set_anchors_and_offsets_preset(corner, Control.PRESET_MODE_KEEP_SIZE)
	return cluster


## Returns the stick and the button.
func make_touch_controls():
	var safe_area = make(TOUCH + "safe_area.tscn", {}, hud)
	var steering = make_cluster(safe_area, 152, Control.PRESET_BOTTOM_LEFT)
	var actions = make_cluster(safe_area, 72, Control.PRESET_BOTTOM_RIGHT)
	return [
		make(TOUCH + "touch_pad.tscn", {}, steering),
		make(TOUCH + "touch_button.tscn", {action = &"sprint"}, actions),
	]


func test_health_above_an_enemy():
	var enemy = make("Node2D")
	var enemy_stats = make("CombatStats", {}, enemy)
	var bar = make(HUD + "combat_health_bar.tscn", {}, enemy)
	var icons = make(HUD + "combat_status_icons.tscn", {}, enemy)
	make(HUD + "damage_numbers.tscn", {}, enemy)
	check(not bar.visible, "the bar shows at full health")
	enemy_stats.take_damage(30)
	enemy_stats.apply_status(load("res://addons/arcade_kit/samples/statuses/burn.tres"))
	enemy.rotation = 1.0
	await frames(2)
	var numbers = get_children().filter(func(child): return child is DamageNumber)
	same([bar.visible, bar.value, icons.get_child_count()], [true, 70.0, 1])
	same(numbers.map(func(number): return number.text), ["30"])
	near(bar.get_global_transform().get_rotation(), 0.0, 0.001)


func test_the_bars_in_a_corner_follow_a_sprinting_player():
	make_level()
	stats.take_damage(40)
	same([health_bar.value, health_bar.regenable_value], [60.0, 70.0])
	Hands.action("ui_right", true)
	await frames(5)
	same([player.velocity, stamina_bar.value], [Vector2(150, 0), 100.0])
	Hands.action("sprint", true)
	await frames(30)
	same(player.velocity, Vector2(300, 0))
	check(stamina_bar.value < 95.0, "the sprint was free")
	Hands.action("sprint", false)
	await until(func(): return stamina_bar.value == 100.0)


func test_a_bar_takes_a_fill_or_the_games_theme():
	make_level()
	var fill = make("StyleBoxFlat", {bg_color = Color.GREEN})
	stamina_bar.add_theme_stylebox_override("fill", fill)
	check(stamina_bar.get_theme_stylebox("fill") == fill, "the override is not used")
	var own_theme = Theme.new()
	own_theme.set_type_variation("HealthBar", "ProgressBar")
	own_theme.set_stylebox("fill", "HealthBar", fill)
	health_bar.get_parent().theme = own_theme
	check(health_bar.get_theme_stylebox("fill") != fill, "the scene has no theme of its own")
	health_bar.theme = null
	await frames()
	check(health_bar.get_theme_stylebox("fill") == fill, "the game's theme is not used")


func test_the_same_script_works_by_touch():
	make_level()
	var controls = make_touch_controls()
	TouchControl.shown = false
	check(not controls[0].visible, "the stick shows without a touch screen")
	Hands.poke(Vector2(400, 200))
	await frames(2)
	Hands.finger(0, controls[0].get_global_rect().get_center() + Vector2(50, 0))
	Hands.finger(1, controls[1])
	await frames(5)
	same(player.velocity, Vector2(300, 0))


func test_the_controls_avoid_a_notch_and_follow_the_players_settings():
	make_level()
	var stick = make_touch_controls()[0]
	SafeArea.simulated_insets = Vector4(40, 0, 0, 0)
	same(stick.get_global_rect(), Rect2(40, SCREEN.y - 152, 152, 152))
	TouchCluster.configure(1.5, 0.5, true)
	same(stick.get_global_rect(), Rect2(SCREEN.x - 228, SCREEN.y - 228, 228, 228))
	same(stick.get_parent().modulate.a, 0.5)
