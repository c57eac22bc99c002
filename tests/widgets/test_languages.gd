extends "widget_case.gd"
## Words follow the language. Directions in space do not.

const RIGHT_TO_LEFT := "ar"
const GERMAN := {"COMBO %d": "KOMBO %d", "Power %d": "Kraft %d", "Angle %d": "Winkel %d"}

var home_locale := TranslationServer.get_locale()
var home_direction
var german := Translation.new()


static func applies():
	return knows_right_to_left()


func _ready():
	super()
	german.locale = "de"
	for message in GERMAN:
		german.add_message(message, GERMAN[message])
	TranslationServer.add_translation(german)
	home_direction = get_window().get_layout_direction()
	# Whatever the arcade chooses for itself, a stranger's project may mirror.
	get_window().set_layout_direction(Window.LAYOUT_DIRECTION_APPLICATION_LOCALE)
	TranslationServer.set_locale("en")


func _exit_tree():
	TranslationServer.remove_translation(german)
	get_window().set_layout_direction(home_direction)
	TranslationServer.set_locale(home_locale)


func places_of(node):
	var controls = with_descendants(node).filter(func(each): return each is Control)
	return controls.map(func(control): return control.get_global_rect())


## Checks that what a function builds lies in the same places in English, after a change to a
## right-to-left language, and when built in that language.
func check_unmirrored(build, what):
	TranslationServer.set_locale("en")
	var built = build.call()
	await frames(2)
	var english = places_of(built)
	TranslationServer.set_locale(RIGHT_TO_LEFT)
	await frames(2)
	same(places_of(built), english, what + " after the change")
	clear()
	built = build.call()
	await frames(2)
	check(make("Control").is_layout_rtl(), "other controls mirror")
	same(places_of(built), english, what)
	clear()


func test_words_follow_a_change_of_language_also_in_a_pool():
	for way in WAYS:
		TranslationServer.set_locale("en")
		var meter = make("ComboMeter")
		meter.register_hit()
		var combo = widget("ComboLabel", way, {meter = meter, shortest = 1})
		var sources = {meter = make("PowerMeter"), aim = make("BarrelAim", {angle = -30})}
		var gauge = widget("PowerGauge", way, sources)
		TranslationServer.set_locale("de")
		await frames()
		same(words_of(self), "KOMBO 1 Kraft 0 Winkel 30", way)
		remove_child(combo)
		remove_child(gauge)
		TranslationServer.set_locale("en")
		add_child(combo)
		add_child(gauge)
		same(words_of(self), "COMBO 1 Power 0 Angle 30", way)
		clear()


func test_touch_controls_stay_where_they_are():
	for type in ["TouchButton", "TouchPad", "TouchCluster"]:
		for way in WAYS:
			var place = {offset_left = 30, offset_right = 200}
			await check_unmirrored(widget.bind(type, way, place), "%s by %s" % [type, way])
		for way in ["scene", "new"]:
			await check_unmirrored(widget.bind(type, way, {position = Vector2(30, 40)}), type)


func test_a_cluster_of_the_users_own_keeps_its_side_and_order():
	var build = func():
		var cluster = widget("TouchCluster", "new", {}, widget("SafeArea"))
		var row = make("HBoxContainer", {}, cluster)
		for action in ["ui_left", "ui_right"]:
			widget("TouchButton", "new", {action = action}, row)
		return cluster
	for left_handed in [false, true]:
		TouchCluster.configure(1.0, 1.0, left_handed)
		await check_unmirrored(build, "a row")


func test_the_knob_and_the_action_go_the_way_of_the_finger():
	TranslationServer.set_locale(RIGHT_TO_LEFT)
	for way in WAYS:
		var pad = widget("TouchPad", way)
		var finger = centre_of(pad) + Vector2(20, 0)
		Hands.finger(0, finger)
		same([await held(), centre_of(pad.get_child(0, true)).round()], [["ui_right"], finger], way)
		clear()


func test_the_notch_stays_on_its_side_while_the_hud_inside_mirrors():
	SafeArea.simulated_insets = Vector4(50, 0, 10, 20)
	for way in WAYS:
		await check_unmirrored(widget.bind("SafeArea", way), way)
	var lives = widget("LivesCounter", "scene", {}, widget("SafeArea"))
	check(centre_of(lives).x > SCREEN.x / 2.0)


func test_a_control_may_ask_to_be_mirrored():
	TranslationServer.set_locale(RIGHT_TO_LEFT)
	var wish = {layout_direction = Control.LAYOUT_DIRECTION_APPLICATION_LOCALE}
	check(centre_of(widget("TouchButton", "scene", wish)).x > SCREEN.x / 2.0)


func test_damage_numbers_pop_at_their_target_with_their_signs_in_place():
	TranslationServer.set_locale(RIGHT_TO_LEFT)
	for parent in [make("Node2D"), make("Control", {size = Vector2(300, 300)})]:
		var marker = widget("DamageNumbers", "scene", {position = Vector2(40, 90)}, parent)
		var number = marker.pop(-25, true)
		await frames(3)
		near(centre_of(number).x, marker.global_position.x, 1.0)
		var plus = number.get_character_bounds(0)
		check(plus.position.x < number.get_character_bounds(3).position.x, "+ is left of !")
